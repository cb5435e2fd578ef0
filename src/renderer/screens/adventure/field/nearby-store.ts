import type { Place } from '@game/adventure/ids'
import { defineStore } from 'pinia'
import { ref } from 'vue'

/** How the map's panels stand. It is kept across encounters, so a player comes back to the same. */
export const useNearby = defineStore('nearby', () => ({
  open: ref(false),
  /** Where the habitat's rule was last folded away. Anywhere else it is open, as on arrival. */
  ruleReadIn: ref<Place>(),
}))
