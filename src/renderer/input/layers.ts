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
