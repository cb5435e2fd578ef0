<script setup lang="ts">
import type { Feature } from '@game/roster/look'
import { Dices, RotateCcw, Undo2 } from '@lucide/vue'
import { refAutoReset } from '@vueuse/core'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Design } from '@renderer/art/creatures/design'
import { portraitArt } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { sound } from '@renderer/audio/sound'
import GameButton from '@renderer/ui/GameButton.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import DraftDialog from '../workshop/DraftDialog.vue'
import type { Sketch } from '../workshop/sketch'
import { useWorkshop } from '../workshop/workshop'
import ColoursPage from './ColoursPage.vue'
import { useDesigning } from './designing'
import PageTabs, { type Page } from './PageTabs.vue'
import PartsPage from './PartsPage.vue'
import { describeDesign } from './words'

const MOST_RELATIVES_SHOWN = 4
const DELIGHT_MS = 700
const SEEDS = 2 ** 30

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const messages = useMessages()
const designing = useDesigning(sketch, workshop.sketches)
const { design, monster, chosen, relatives, areFollowing, canUndo } = designing
const page = ref<Page>('plan')
const isDelighted = refAutoReset(false, DELIGHT_MS)

const shownRelatives = computed(() =>
  relatives.slice(0, MOST_RELATIVES_SHOWN).map((relative) => ({
    ...relative.monster,
    id: relative.id,
    look: designing.lookOf(relative),
  })),
)

function choose(next: Design, feature?: Feature): void {
  designing.choose(next, feature)
  // A happy face would hide the eyes or the mouth that was just chosen.
  isDelighted.value = feature !== 'eyes' && feature !== 'mouth'
}

function surprise(): void {
  designing.surprise(Math.floor(Math.random() * SEEDS))
  sound.cry(monster.value)
  messages.announce(describeDesign(design.value))
}

function keep(): void {
  workshop.changeEach(designing.changes())
  emit('close')
}
</script>

<template>
  <DraftDialog
    class="designer"
    :title="t('designer.title', { name: sketch.name || t('rosters.workshop.nameless') })"
    :changed="canUndo"
    wide
    @close="emit('close')"
  >
    <div class="studio">
      <div class="stack scrolls model">
        <div class="meadow" role="img" :aria-label="describeDesign(design)">
          <LivePortrait :monster="monster" :mood="isDelighted ? 'happy' : 'idle'" />
        </div>
        <template v-if="relatives.length > 0">
          <div class="relatives">
            <ArtImage
              v-for="relative in shownRelatives"
              :key="relative.id"
              :art="portraitArt(relative)"
              :label="relative.name"
              :title="relative.name"
            />
          </div>
          <GameSwitch
            v-model="areFollowing"
            :label="t('designer.follow', { count: relatives.length })"
          />
        </template>
        <GameButton
          size="small"
          :icon="RotateCcw"
          :waiting="!monster.look"
          @click="designing.makeAutomatic"
        >
          {{ t('designer.automatic') }}
        </GameButton>
        <p v-if="sketch.picture" class="note">{{ t('designer.replacesPicture') }}</p>
      </div>
      <div class="stack scrolls kit">
        <PageTabs v-model="page" />
        <div :key="page" class="stack scrolls page">
          <ColoursPage v-if="page === 'colours'" :design="design" @choose="choose" />
          <PartsPage v-else :page="page" :design="design" :chosen="chosen" @choose="choose" />
        </div>
      </div>
    </div>
    <template #actions>
      <GameButton
        :icon="Undo2"
        :label="t('designer.undo')"
        :waiting="!canUndo"
        data-repeatable
        @click="designing.undo"
      />
      <GameButton tone="lilac" :icon="Dices" :effect="null" data-repeatable @click="surprise">
        {{ t('designer.surprise') }}
      </GameButton>
      <GameButton tone="sun" @click="keep">{{ t('designer.keep') }}</GameButton>
    </template>
  </DraftDialog>
</template>

<style scoped>
.designer > :deep(.sheet) {
  width: min(62rem, 100%);
  height: min(38rem, 100%);
}

.studio {
  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / calc(20 * var(--unscaled)) minmax(0, 1fr);
  gap: var(--gap-large);
  min-height: 0;
}

.model,
.kit {
  gap: calc(0.45rem + 0.15 * var(--unscaled));
}

.model > *,
.page > :deep(*) {
  flex: none;
}

.model > .meadow {
  display: grid;
  flex: 1 0 calc(12 * var(--unscaled));
  place-content: end center;
  container-type: size;
  overflow: clip;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius-large);
  background:
    radial-gradient(85% 22% at 50% 100%, var(--leaf) 99%, transparent),
    radial-gradient(60% 30% at 5% 100%, #b9e99c 99%, transparent),
    radial-gradient(60% 34% at 100% 100%, #c9efad 99%, transparent),
    linear-gradient(var(--sky), var(--cream));
}

.meadow > .art {
  width: 98cqmin;
  margin-bottom: 2cqh;
}

.relatives {
  display: grid;
  grid-auto-columns: 25%;
  grid-auto-flow: column;
  justify-content: center;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: linear-gradient(var(--cream) 78%, var(--leaf) 0);
}

.page {
  flex: 1 1 0;
}

@container style(--large-text: true) {
  .body > .studio.studio {
    flex: 1 1 0;
  }

  /* The tabs would leave the pictures no room, so they scroll away with them. */
  .kit > .page {
    flex: none;
    overflow: visible;
  }
}
</style>
