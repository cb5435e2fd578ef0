<script setup lang="ts">
import type { Snapshot } from '@shared/views'
import { progressFacts } from '@renderer/app/descriptions'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'
import { formatSeries, t } from '@shared/translator'
import PartyFaces from '../PartyFaces.vue'

defineProps<{ snapshot: Snapshot; heading: string; remarks?: readonly (string | undefined)[] }>()
</script>

<template>
  <div class="well snapshot">
    <ArtImage class="figure" :art="trainerArt('stand', snapshot.look)" />
    <div class="words">
      <strong class="typed">{{ heading }}</strong>
      <p class="note">
        {{
          t('saves.details', {
            rules: t(`title.${snapshot.rules}`),
            monsters: t('saves.monsters', { count: snapshot.monsters }),
          })
        }}
      </p>
      <p class="note">{{ formatSeries(progressFacts(snapshot)) }}</p>
      <p v-for="remark in remarks?.filter(Boolean)" :key="remark" class="note">{{ remark }}</p>
      <p v-if="snapshot.isAltered" class="note problem">{{ t('saves.altered') }}</p>
    </div>
    <PartyFaces :party="snapshot.party" />
    <slot />
  </div>
</template>

<style scoped>
.snapshot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap-small);
  padding: var(--gap-small) var(--gap) var(--gap-small) var(--gap-small);
  line-height: 1.2;
}

.figure {
  width: 3.2rem;
}

.words {
  flex: 1 1 10rem;
  min-width: 0;
}
</style>
