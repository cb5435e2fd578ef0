import { shallowReactive } from 'vue'

/** The ids of pictures that were found missing or damaged. The kit draws their monsters. */
export const lostPictures = shallowReactive(new Set<string>())
