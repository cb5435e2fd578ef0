<script setup lang="ts">
import { bridge } from '@renderer/app/bridge'
import { lookForPicturesAgain } from '@renderer/art/pictures/look-again'
import { lostPictures } from '@renderer/art/pictures/lost'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import { MOST_PICTURES } from '@shared/pictures/limits'
import { picturesOf } from '@shared/pictures/packs'
import { formatList, t } from '@shared/translator'
import { computed, onMounted } from 'vue'
import { useWorkshop } from '../workshop/workshop'

const MOST_NAMED = 3

const workshop = useWorkshop()

const notice = computed(() => {
  if (lostPictures.size === 0) return undefined
  const all = workshop.sketches.filter(({ picture }) => lostPictures.has(picture ?? ''))
  const names = all.slice(0, MOST_NAMED).map(({ name }) => name)
  if (all.length > MOST_NAMED) names.push(t('pictures.andMore', { count: all.length - MOST_NAMED }))
  return all.length > 0
    ? t('pictures.lostNotice', { count: all.length, names: formatList(names) })
    : undefined
})

// Drawing finds only those that come into view.
onMounted(async () => {
  const named = picturesOf(workshop.sketches).slice(0, MOST_PICTURES)
  const lost = await bridge.findLostPictures(named)
  if (!lost.ok) return
  lookForPicturesAgain(named.filter((id) => !lost.value.includes(id)))
  for (const id of lost.value) lostPictures.add(id)
})
</script>

<template>
  <FieldProblem v-if="notice" :text="notice" />
</template>
