<script setup lang="ts">
import type { PhaseView, RunView } from '@game/gauntlet/view-types'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { sound } from '@renderer/audio/sound'
import { paragraph } from '@renderer/components/duel/terms'
import { focusFirst } from '@renderer/input/focus'
import { useGauntlet } from '../gauntlet'
import RunKit from '../kit/RunKit.vue'
import StopPicture from '../kit/StopPicture.vue'
import WaysideLayout from '../kit/WaysideLayout.vue'
import { meetingOf, PEDLAR, player, TUTOR } from '../people'
import { spoilsStory } from '../words'
import OfferTile from './OfferTile.vue'
import OptionDesk from './OptionDesk.vue'
import { deedText, memberResult, optionsOf, recruitOf, resultLines } from './options'
import type { Option, Variant } from './options'
import RunFrame from './RunFrame.vue'

const { run, phase } = defineProps<{
  run: RunView
  phase: Extract<PhaseView, { offers: unknown }>
}>()

const gauntlet = useGauntlet()
const messages = useMessages()
const tiles = useTemplateRef('tiles')
const desk = useTemplateRef('desk')
const options = computed(() => optionsOf(phase.offers, run.team))
/** Nothing is chosen at first, so a press too many from the last screen spends nothing. */
const chosen = shallowRef<Option>()
const hasBought = ref(false)

const setting = computed(() => {
  switch (phase.type) {
    case 'draft':
      return {
        title: t('gauntlet.offers.draft', phase),
        text: t(`gauntlet.stories.draft.${phase.offers.some(recruitOf) ? 'text' : 'charm'}`),
        picture: {
          piece: 'trailhead',
          who: player(),
          monster: chosen.value && recruitOf(chosen.value[0]),
        },
      } as const
    case 'reward':
      return {
        title: t('gauntlet.stories.reward.title'),
        text: paragraph(
          t('gauntlet.offers.earned', { count: phase.acorns }),
          spoilsStory(run.duels.length),
          t('gauntlet.offers.picksLeft', { count: phase.picksLeft }),
        ),
        picture: { piece: 'prize', who: meetingOf(run).duellist },
      } as const
    case 'event':
      return {
        title: t(`gauntlet.stories.${phase.event}.title`),
        text: t(`gauntlet.stories.${phase.event}.text`),
        picture: {
          piece: phase.event,
          who: player(),
          monster: phase.offers.map(recruitOf).find(Boolean),
        },
      }
    default:
      return {
        title: t(`gauntlet.map.kinds.${phase.type}`),
        text: t(
          hasBought.value
            ? 'gauntlet.stories.pedlar.thanks'
            : `gauntlet.stories.${phase.type}.text`,
        ),
        picture: {
          piece: phase.type,
          who: { camp: player(), pedlar: PEDLAR, tutor: TUTOR }[phase.type],
        },
      }
  }
})

async function choose(option: Option): Promise<void> {
  chosen.value = option
  sound.play('toggle')
  await nextTick()
  if (desk.value) focusFirst(desk.value)
}

async function take(variant: Variant): Promise<void> {
  const recruit = recruitOf(variant)
  const result = variant.member ? [memberResult(variant, variant.member)] : resultLines(variant)
  if (!(await gauntlet.play({ type: 'take', offer: variant.offer }))) return
  if (recruit) sound.cry(recruit)
  else sound.play(variant.deed === 'leave' ? 'travel' : 'buy')
  messages.announce(
    t('gauntlet.effects.done', { deed: deedText(variant), result: paragraph(...result) }),
  )
  chosen.value = undefined
  hasBought.value = true
  await nextTick()
  if (tiles.value) focusFirst(tiles.value)
}
</script>

<!-- The draft, the spoils of a win, and every stop without a duel. -->
<template>
  <RunFrame :run="run" :title="setting.title">
    <WaysideLayout class="stop">
      <p id="story" class="story">{{ setting.text }}</p>
      <div ref="tiles" class="tiles" :class="phase.type" role="group" aria-labelledby="story">
        <OfferTile
          v-for="(option, place) in options"
          :key="place"
          :offer="option[0]"
          :tall="phase.type === 'draft'"
          :aria-pressed="option === chosen"
          :data-autofocus="place === 0 || undefined"
          @click="choose(option)"
        />
      </div>
      <div ref="desk" class="desk">
        <OptionDesk v-if="chosen" :option="chosen" @take="take" />
        <p v-else class="note">{{ t('gauntlet.offers.prompt') }}</p>
      </div>
      <template #side>
        <StopPicture v-bind="setting.picture" :glad="hasBought" />
        <RunKit class="panel" :run="run" /></template
    ></WaysideLayout>
  </RunFrame>
</template>

<style scoped>
/* The panel grows downwards, so that choosing moves no tile from under the pointer. */
.stop {
  --sheet-at: start;
}

.story {
  font: 500 1.1rem/1.25 var(--font-display);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(11.5rem, 100%), 1fr));
  gap: var(--gap-small);
}

.draft {
  --face: 8;
}

.desk {
  display: grid;
  align-items: center;
  min-height: 7rem;
  padding: var(--gap-small);
  border: var(--line) dashed var(--paper-sunk);
  border-radius: var(--radius);
}

.desk > .note {
  text-align: center;
}

@container style(--large-text: true) {
  .story {
    font-size: 1rem;
  }

  .draft {
    --face: 5;

    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }

  .desk {
    min-height: 0;
  }
}
</style>
