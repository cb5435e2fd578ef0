import * as z from 'zod'

/** A saved generator. One that is all zeros would give nothing but zeros. */
export const randomStateSchema = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some((word) => word !== 0))
  .readonly()
