import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Kept across encounters, so that a player who plays from the list comes back to it. */
export const useNearby = defineStore('nearby', () => ({ open: ref(false) }))
