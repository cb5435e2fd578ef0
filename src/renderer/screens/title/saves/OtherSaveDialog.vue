<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { RequestOf } from '@shared/contract'
import { formatTime, t } from '@shared/translator'
import type { OtherSave, Snapshot } from '@shared/views'
import { progressFacts } from '@renderer/app/descriptions'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useTrainers } from '@renderer/app/stores/trainers'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt, trainerArt } from '@renderer/art/gallery'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'

const SIDES = ['current', 'other'] as const

const { found } = defineProps<{ found: OtherSave }>()
const emit = defineEmits<{ close: [] }>()

const trainers = useTrainers()

const factsOf = (save: Snapshot): string[] => [
  t('saves.monsters', { count: save.monsters }),
  ...progressFacts(save),
]

const choose = oneAtATime(async (keep: RequestOf<'chooseSave'>['keep']) => {
  await trainers.chooseSave(found, keep)
  focusFirst()
})
</script>

<template>
  <GameDialog
    :title="
      t(`saves.otherSave.${found.isLater ? 'later' : 'another'}`, { name: found.current.name })
    "
    :close-label="t('saves.otherSave.notNow')"
    roomy
    cautious
    @close="emit('close')"
  >
    <p>{{ t('saves.otherSave.why') }}</p>
    <div class="sides">
      <section
        v-for="side in SIDES"
        :key="side"
        class="well side"
        role="group"
        :aria-label="t(`saves.otherSave.${side}.heading`)"
      >
        <div class="heading">
          <ArtImage :art="trainerArt(side === 'other' ? 'wave' : 'stand', found[side].look)" />
          <div>
            <h3>{{ t(`saves.otherSave.${side}.heading`) }}</h3>
            <p class="note">{{ formatTime(found[side].playedAt) }}</p>
          </div>
        </div>
        <ul class="facts">
          <li v-for="fact in factsOf(found[side])" :key="fact">{{ fact }}</li>
          <li v-if="found[side].isAltered" class="problem">{{ t('saves.altered') }}</li>
        </ul>
        <div class="party">
          <ArtImage
            v-for="(monster, place) in found[side].party"
            :key="place"
            :art="portraitArt(monster)"
            :label="monster.name"
          />
        </div>
        <GameButton
          :tone="(side === 'other') === found.isLater ? 'sun' : 'sky'"
          @click="choose(side)"
        >
          {{ t(`saves.otherSave.${side}.keep`) }}
        </GameButton>
      </section>
    </div>
    <p class="note">{{ t('saves.otherSave.hint') }}</p>
    <template #actions>
      <GameButton tone="leaf" :icon="Copy" @click="choose('both')">
        {{ t('saves.keepBoth') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
  gap: var(--gap);
}

.side {
  display: grid;
  grid-template: auto auto 1fr auto / minmax(0, 1fr);
  gap: var(--gap-small);
  padding: var(--gap-small) var(--gap) var(--gap);
}

.heading {
  display: grid;
  grid-template-columns: 3.6rem minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
  line-height: 1.2;
}

.facts {
  font-weight: 700;
}

.party {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
}
</style>
