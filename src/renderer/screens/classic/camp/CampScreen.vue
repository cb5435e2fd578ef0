<script setup lang="ts">
import { BookOpen, ContactRound, DoorOpen, Footprints, Joystick, Store, Wind } from '@lucide/vue'
import type { Refusal } from '@shared/contract'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { focusFirst } from '@renderer/input/focus'
import { useDesktop } from '@renderer/app/stores/desktop'
import { playClassic, useClassic } from '../play'
import { useMessages } from '@renderer/app/stores/messages'
import SwitchTrainerButton from '@renderer/components/SwitchTrainerButton.vue'
import CapsuleCount from '@renderer/components/CapsuleCount.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import PartyCount from '@renderer/components/PartyCount.vue'
import SpeechBubble from '@renderer/ui/SpeechBubble.vue'
import UndoRelease from '../release/UndoRelease.vue'
import CampCast from './CampCast.vue'
import { nextStep } from './next-step'

const WAYS_OUT = {
  'no-capsules': { label: 'camp.toShop', path: '/shop' },
  'party-full': { label: 'camp.toRelease', path: '/release' },
  'party-empty': undefined,
} as const

const router = useRouter()
const desktop = useDesktop()
const trainer = useClassic()
const advice = useTemplateRef('advice')
const obstacle = ref<keyof typeof WAYS_OUT>()
const wayOut = computed(() => obstacle.value && WAYS_OUT[obstacle.value])
const next = computed(() => nextStep(trainer.value))

async function explain(code: keyof typeof WAYS_OUT): Promise<void> {
  sound.play('refuse')
  obstacle.value = code
  await nextTick()
  if (advice.value) focusFirst(advice.value)
}

function refused(refusal: Refusal): void {
  if (refusal.code === 'no-capsules' || refusal.code === 'party-full') void explain(refusal.code)
  else useMessages().refuse(refusal)
}

const explore = () => playClassic({ type: 'explore' }, { refused })
const release = () =>
  trainer.value.party.length > 0 ? router.push('/release') : explain('party-empty')

const CHOICES = [
  { name: 'explore', icon: Footprints, tone: 'leaf', command: 'choice0', go: explore },
  { name: 'release', icon: Wind, tone: 'sky', command: 'choice1', go: release },
  { name: 'shop', icon: Store, tone: 'sun', command: 'choice2', go: () => router.push('/shop') },
  {
    name: 'stats',
    icon: ContactRound,
    tone: 'peach',
    command: 'choice3',
    go: () => router.push('/stats'),
  },
  { name: 'quit', icon: DoorOpen, tone: 'plain', command: 'choice4', go: desktop.quit },
] as const
</script>

<template>
  <GameScreen scene="camp" music="camp" :title="t('camp.title', { name: trainer.name })">
    <template #stage><CampCast :look="trainer.look" :party="trainer.party" /></template>
    <template #tools>
      <UndoRelease />
      <CapsuleCount :count="trainer.capsules" />
      <PartyCount :party="trainer.party" />
      <SwitchTrainerButton />
    </template>
    <div class="panes">
      <div ref="advice" class="advice">
        <SpeechBubble>
          <p :class="{ problem: obstacle }">
            {{ t(obstacle ? `refusals.${obstacle}` : `camp.hints.${next.hint}`) }}
          </p>
          <GameButton v-if="wayOut" tone="sun" @click="router.push(wayOut.path)">
            {{ t(wayOut.label) }}
          </GameButton>
        </SpeechBubble>
      </div>
      <nav class="stack scrolls menu" :aria-label="t('camp.menu')">
        <GameButton
          v-for="{ name, icon, tone, command, go } in CHOICES"
          :key="name"
          size="large"
          :icon="icon"
          :tone="tone"
          :command="command"
          :data-autofocus="name === next.choice || undefined"
          @click="go"
        >
          {{ t(`camp.${name}`) }}
        </GameButton>
        <div class="row extras">
          <GameButton
            tone="lilac"
            :icon="BookOpen"
            command="choice5"
            @click="router.push('/index')"
          >
            {{ t('camp.index') }}
          </GameButton>
          <GameButton
            tone="coral"
            :icon="Joystick"
            command="choice6"
            @click="router.push('/arcade')"
          >
            {{ t('arcade.title') }}
          </GameButton>
        </div>
      </nav>
    </div>
  </GameScreen>
</template>

<style scoped>
.panes {
  --panes: min(21.5rem, 38%) minmax(0, 1fr);
}

.menu {
  grid-area: 1 / 1;
  max-height: 100%;
  align-self: center;
}

.menu > button {
  flex: none;
  min-height: calc(0.5rem + 2.8 * var(--unscaled));
}

.menu :deep(.words) {
  flex: 1;
  text-align: start;
}

.extras {
  margin-top: var(--gap-small);
}

.extras > * {
  flex: auto;
}

.advice {
  --tail: 2.6rem;

  display: grid;
  grid-area: 1 / 2;
  align-items: end;
  width: 19rem;
  min-height: 11.5rem;
  align-self: start;
}

@container style(--large-text: true) {
  .menu {
    gap: var(--gap-small);
  }

  .menu button.button {
    padding-inline: var(--gap);
    font-size: 1rem;
  }

  .extras {
    margin: 0;
  }

  .advice {
    width: fit-content;
    max-width: 26rem;
    min-height: 0;
  }

  .advice :deep(.stack) {
    flex-direction: row;
    align-items: center;
  }

  .advice button {
    flex: 0 0 min-content;
    min-width: 8rem;
  }
}

@container style(--largest-text: true) {
  .menu {
    gap: 0.15rem;
  }

  .extras {
    gap: 0.15rem;
  }

  .menu button.button {
    gap: 0.3rem;
    padding-block: 0.1rem;
    font-size: 0.9rem;
  }

  .advice {
    font-size: 0.9rem;
  }

  .advice button.button {
    min-width: 0;
    padding-inline: var(--gap);
  }
}
</style>
