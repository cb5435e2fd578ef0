<script setup lang="ts">
import type { OutfitId } from '@game/adventure/ids'
import { isHeadCovered, seededLook, type Feature, type Look } from '@game/trainer/look'
import { Dices } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { useMessages } from '@renderer/app/stores/messages'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import CharacterPortrait from './CharacterPortrait.vue'
import FeatureChoice from './FeatureChoice.vue'
import { describeLook } from './look-words'

const PAGES = ['face', 'hair', 'extras', 'clothes'] as const
const FEATURES_ON: Record<(typeof PAGES)[number], readonly Feature[]> = {
  face: ['skin', 'eyes', 'cheeks'],
  hair: ['hair', 'hairColour'],
  extras: ['hat', 'glasses', 'ears'],
  clothes: ['shirt', 'dungarees', 'scarf'],
}
const WAVE_MS = 700

const { current, outfit = 'explorer' } = defineProps<{ current: Look; outfit?: OutfitId }>()
const emit = defineEmits<{ keep: [look: Look]; close: [] }>()

const messages = useMessages()
const look = shallowRef(current)
const page = ref<(typeof PAGES)[number]>('face')
const isWaving = refAutoReset(false, WAVE_MS)

const isCovered = computed(() => isHeadCovered(look.value))
const features = computed(() =>
  FEATURES_ON[page.value].flatMap((feature): Feature[] => {
    if (!isCovered.value) return [feature]
    if (feature === 'hat') return []
    return feature === 'hairColour' ? ['scarf'] : [feature]
  }),
)
const who = computed(() => ({
  look: page.value === 'hair' ? { ...look.value, hat: 'off' as const } : look.value,
  outfit: page.value === 'clothes' ? 'explorer' : outfit,
}))

function surprise(): void {
  look.value = seededLook(String(Math.random()))
  isWaving.value = true
  sound.speak(who.value, 'glad')
  messages.announce(describeLook(look.value))
}
</script>

<template>
  <GameDialog
    :title="t('look.title')"
    :close-label="t('common.cancel')"
    wide
    @close="emit('close')"
  >
    <div class="wardrobe">
      <div class="mirror">
        <CharacterPortrait
          :who="who"
          :expression="isWaving ? 'glad' : 'calm'"
          framing="full"
          :label="describeLook(look)"
        />
      </div>
      <div class="stack scrolls">
        <ChoiceGroup
          v-model="page"
          :legend="t('look.partOfLook')"
          :options="PAGES"
          :label-of="(option) => t(`look.pages.${option}`)"
          unlabelled
          autofocus
        />
        <FeatureChoice
          v-for="feature in features"
          :key="feature"
          v-model="look"
          :feature="feature"
          :outfit="who.outfit"
        />
        <p v-if="isCovered && page !== 'face'" class="note">{{ t('look.coveredHint') }}</p>
        <p v-if="page === 'hair' && !isCovered && look.hat === 'on'" class="note">
          {{ t('look.hatHint') }}
        </p>
        <p v-if="page === 'clothes' && outfit !== 'explorer'" class="note">
          {{ t('look.outfitHint') }}
        </p>
      </div>
    </div>
    <template #actions>
      <GameButton tone="lilac" :icon="Dices" :effect="null" data-repeatable @click="surprise">
        {{ t('look.surprise') }}
      </GameButton>
      <GameButton tone="sun" @click="emit('keep', look)">{{ t('look.keep') }}</GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.wardrobe {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / calc(18 * var(--unscaled)) minmax(0, 1fr);
  gap: var(--gap-large);
  min-height: 0;
}

.mirror {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: end;
  justify-items: center;
  padding-bottom: 9%;
  overflow: clip;
  border: calc(0.5 * var(--unscaled)) solid var(--wood);
  border-radius: calc(9 * var(--unscaled)) calc(9 * var(--unscaled)) var(--radius) var(--radius);
  background:
    radial-gradient(90% 24% at 50% 100%, var(--leaf) 99%, transparent),
    linear-gradient(var(--sky), var(--cream));
  box-shadow:
    0 0 0 var(--line) var(--outline),
    inset 0 0 0 var(--line) var(--outline);
  margin: var(--line);
}

.mirror > .art {
  width: 124%;
}

.scrolls > * {
  flex: none;
}

@container style(--large-text: true) {
  .body > .wardrobe.wardrobe {
    flex: 1 1 0;
  }
}
</style>
