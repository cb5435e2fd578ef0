<script setup lang="ts">
import type { ChallengeView } from '@game/adventure/view'
import { Swords } from '@lucide/vue'
import { computed, nextTick, onMounted, ref } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { LAIR_COLOURS } from '@renderer/art/props/entrances'
import { sound } from '@renderer/audio/sound'
import GameScreen from '@renderer/components/GameScreen.vue'
import { focusFirst } from '@renderer/input/focus'
import GameButton from '@renderer/ui/GameButton.vue'
import { playBack } from '@renderer/ui/motion/playback'
import { playAdventure } from '../play'
import DuellistEntrance from './DuellistEntrance.vue'
import { playEntrance, type EntranceStep } from './entrances'
import GuardianEntrance from './GuardianEntrance.vue'
import OpponentNotes from './OpponentNotes.vue'
import { billingOf } from './opponents'

const { challenge, hasEntered } = defineProps<{ challenge: ChallengeView; hasEntered: boolean }>()
const emit = defineEmits<{ prepare: [] }>()

const billing = computed(() => billingOf(challenge))
const step = ref<EntranceStep>(billing.value.guardian && !hasEntered ? 'hushed' : 'standing')

onMounted(async () => {
  const { guardian, who, line } = billing.value
  if (hasEntered) return
  useMessages().announce(line)
  if (who) sound.speak(who, 'sly')
  if (!guardian) return
  await playBack((director) => playEntrance(director, guardian.lair, (next) => (step.value = next)))
  await nextTick()
  focusFirst()
})
</script>

<template>
  <GameScreen :scene="billing.scene" :music="billing.music" :title="billing.title">
    <template #backdrop>
      <div
        v-if="billing.guardian"
        class="veil"
        :class="step"
        :style="{ '--glow': LAIR_COLOURS[billing.guardian.lair] }"
      />
    </template>
    <div class="briefing" :class="step">
      <div class="spot">
        <div class="tableau" aria-hidden="true">
          <div class="boards">
            <GuardianEntrance v-if="billing.guardian" v-bind="billing.guardian" :step="step" />
            <DuellistEntrance v-else-if="billing.who" :who="billing.who" :side="challenge.foe" />
          </div>
        </div>
        <p class="line typed">{{ billing.line }}</p>
      </div>
      <section class="panel stack notes">
        <OpponentNotes :challenge="challenge" :name="billing.name" />
        <div class="row spread answers">
          <GameButton command="back" effect="back" @click="playAdventure({ type: 'leave-duel' })">
            {{ t('challenge.notNow') }}
          </GameButton>
          <GameButton
            tone="sun"
            :icon="Swords"
            command="choice0"
            data-autofocus
            @click="emit('prepare')"
          >
            {{ t('challenge.prepare') }}
          </GameButton>
        </div>
      </section>
    </div>
  </GameScreen>
</template>

<style scoped>
.veil {
  position: absolute;
  inset: 0;
  background: radial-gradient(
    circle at 50% 55%,
    color-mix(in srgb, var(--glow) 45%, transparent),
    #1a1533d9 75vh
  );
  transition: opacity calc(500ms * var(--tempo));
}

.veil.standing {
  opacity: 0.3;
}

.briefing {
  --notes: 26rem;

  display: grid;
  flex: 1 1 0;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--notes);
  gap: var(--gap);
  min-height: 0;
}

.spot {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: var(--gap);
  transition: translate calc(400ms * var(--tempo)) ease-in-out;
}

/* The entrance has the middle of the window, and then makes room. */
.briefing:not(.standing) .spot {
  translate: calc(var(--notes) / 2);
}

.tableau {
  position: relative;
  container-type: size;
}

.boards {
  --u: min(100cqw / 1000, 100cqh / 760);

  position: absolute;
  bottom: calc(40 * var(--u));
  left: calc(50% - 500 * var(--u));
  width: calc(1000 * var(--u));
  height: calc(720 * var(--u));
  isolation: isolate;
}

.line {
  position: relative;
  padding: 0.4rem var(--gap-large) 0.5rem;
  border: var(--line) solid var(--sun);
  border-radius: var(--radius-large);
  background: var(--ink);
  color: var(--cream);
  font: 500 var(--text-large) / 1.2 var(--font-display);
  text-align: center;
  text-wrap: balance;
}

.notes {
  position: relative;
  align-self: center;
  max-height: 100%;
  visibility: hidden;
}

.answers {
  flex-wrap: nowrap;
}

.standing .notes {
  visibility: visible;
  animation: pop-in calc(400ms * var(--tempo)) var(--bounce);
}

@container style(--large-text: true) {
  .briefing {
    --notes: 60vw;

    overflow: clip;
    overflow-clip-margin: 0.3rem;
  }

  .line {
    padding: 0.25rem var(--gap);
    border-radius: var(--radius);
    font-size: 0.8rem;
  }

  .notes {
    padding: 0.5rem var(--gap) 0.6rem;
  }

  .answers :deep(.lucide) {
    display: none;
  }

  .answers > .button {
    padding-inline: 0.4rem;
    font-size: 0.85rem;
  }
}
</style>
