<script setup lang="ts">
import type { GameId } from '@game/arcade/rules'
import type { Daylight } from '@shared/settings'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { useSettings } from '@renderer/app/stores/settings'
import { CABINET_SIZE, cabinetSvg } from './art/cabinet'
import { CABINETS } from './cabinets'

const { game } = defineProps<{ game: GameId }>()

const name = computed(() => t(`arcade.${game}.name`))
const settings = useSettings()
const cabinetArt = artOf(
  'cabinet',
  (game: GameId, daylight: Daylight) => cabinetSvg(CABINETS[game].livery, daylight),
  CABINET_SIZE.width / CABINET_SIZE.height,
)
</script>

<template>
  <span class="cabinet">
    <ArtImage :art="cabinetArt(game, settings.daylight)" />
    <span class="marquee" :style="{ '--letters': name.length }">{{ name }}</span>
  </span>
</template>

<style scoped>
.cabinet {
  position: relative;
  display: block;
  container-type: inline-size;
}

.marquee {
  position: absolute;
  inset: 13.2% 10% 76.4%;
  display: grid;
  place-items: center;
  color: var(--ink);
  font: 700 min(11.5cqw, 130cqw / var(--letters)) / 1 var(--font-display);
  white-space: nowrap;
}
</style>
