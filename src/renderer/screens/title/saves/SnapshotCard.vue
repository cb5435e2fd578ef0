<script setup lang="ts">
import type { Snapshot } from '@shared/views'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt, trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'

defineProps<{ snapshot: Snapshot; heading: string; remark?: string }>()
</script>

<template>
  <div class="well snapshot">
    <ArtImage class="figure" :art="trainerArt('stand', snapshot.name)" />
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
      <p v-if="remark" class="note">{{ remark }}</p>
      <p v-if="snapshot.isAltered" class="note problem">{{ t('saves.altered') }}</p>
    </div>
    <div class="party">
      <ArtImage
        v-for="(monster, place) in snapshot.party"
        :key="place"
        :art="portraitArt(monster)"
        :label="monster.name"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.snapshot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--gap-small);
  padding: var(--gap-small) var(--gap) var(--gap-small) var(--gap-small);
  line-height: 1.2;
}

.figure {
  width: 3.2rem;
}

.words {
  flex: 1 1 9rem;
  min-width: 0;
}

.party {
  display: flex;
}

.party > * {
  width: 2.6rem;
}
</style>
