/** Takes a press before anything else sees it. `code` is the key's, when it was a key. */
type Interceptor = (code?: string) => void

const interceptors: Interceptor[] = []

/** Until the returned clean-up is called, every key, click and pad button goes here alone. */
export function intercept(interceptor: Interceptor): () => void {
  interceptors.push(interceptor)
  return () => void interceptors.splice(interceptors.indexOf(interceptor), 1)
}

export const currentInterceptor = (): Interceptor | undefined => interceptors.at(-1)
