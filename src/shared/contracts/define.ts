import * as z from 'zod'

/** Pairs the schema of a request with the type of its reply, which exists only for the compiler. */
export const replying =
  <Value>() =>
  <Request extends z.ZodType>(request: Request): { request: Request; reply?: Value } => ({
    request,
  })

export const nothing = z.void()
export const id = z.uuid()
