import { computed, shallowReactive, type InjectionKey, type Ref } from 'vue'

/** An open dialog. Only the top one hears commands; with none open, the screen does. */
export type Layer = Readonly<Ref<HTMLElement | null>>

export const LAYER: InjectionKey<Layer> = Symbol('layer')

const open = shallowReactive<Layer[]>([])

export const topLayer = computed(() => open.at(-1))

/** The part of the page that can take focus now. */
export const activeScope = (): HTMLElement => topLayer.value?.value ?? document.body

/** Returns its own clean-up. */
export function pushLayer(layer: Layer): () => void {
  open.push(layer)
  return () => void open.splice(open.indexOf(layer), 1)
}

/** Takes a press before anything else sees it. `code` is the key's, when it was a key. */
type Interceptor = (code?: string) => void

const interceptors: Interceptor[] = []

/** Until the returned clean-up is called, every key, click and pad button goes here alone. */
export function intercept(interceptor: Interceptor): () => void {
  interceptors.push(interceptor)
  return () => void interceptors.splice(interceptors.indexOf(interceptor), 1)
}

export const currentInterceptor = (): Interceptor | undefined => interceptors.at(-1)
