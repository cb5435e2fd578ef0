<script setup lang="ts">
import { DIRECTIONS } from '@shared/commands'
import { Gauge, HandHeart, KeyRound, Pencil, Swords, Trophy } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt, HEART, portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import GauntletPrimer from '@renderer/components/challenge/GauntletPrimer.vue'
import DuelPrimer from '@renderer/components/duel/DuelPrimer.vue'
import { useKeyOf } from '@renderer/input/key-labels'
import GameDialog from '@renderer/ui/GameDialog.vue'

const STEPS = {
  shop: capsuleArt('closed'),
  throw: portraitArt({ name: 'Eevee', type: 'Normal', strength: 325 }),
  party: HEART,
  adventure: portraitArt({ name: 'Dragonite', type: 'Dragon', strength: 600 }, 'silhouette'),
}
const TOPICS = {
  tussles: Swords,
  bond: HandHeart,
  guardians: Trophy,
  research: Pencil,
  habitats: KeyRound,
  difficulty: Gauge,
}
const SINGLE_KEYS = ['confirm', 'back', 'pause', 'mute', 'dismiss'] as const

const emit = defineEmits<{ close: [] }>()

const keyOf = useKeyOf()
</script>

<template>
  <GameDialog :title="t('help.title')" wide @close="emit('close')">
    <div class="scrolls stack content" tabindex="0" role="region" :aria-label="t('help.title')">
      <ol class="steps">
        <li v-for="(art, step) in STEPS" :key="step" class="well">
          <ArtImage :art="art" />
          <h3>{{ t(`help.steps.${step}.heading`) }}</h3>
          <p>{{ t(`help.steps.${step}.text`) }}</p>
        </li>
      </ol>
      <table :aria-label="t('help.controls')">
        <thead>
          <tr>
            <th>{{ t('help.action') }}</th>
            <th>{{ t('help.keyboard') }}</th>
            <th>{{ t('help.gamepad') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{{ t('help.move') }}</th>
            <td>
              <kbd v-for="command in DIRECTIONS" :key="command" class="key-cap">{{
                keyOf(command)
              }}</kbd>
            </td>
            <td>{{ t('help.pad.move') }}</td>
          </tr>
          <tr v-for="command in SINGLE_KEYS" :key="command">
            <th scope="row">{{ t(`settings.commands.${command}`) }}</th>
            <td>
              <kbd class="key-cap">{{ keyOf(command) }}</kbd>
            </td>
            <td>{{ t(`help.pad.${command}`) }}</td>
          </tr>
        </tbody>
      </table>
      <p class="note">{{ t('help.skip') }}</p>
      <h3>{{ t('help.adventure.title') }}</h3>
      <dl class="topics">
        <div v-for="(icon, topic) in TOPICS" :key="topic" class="well">
          <dt>
            <component :is="icon" aria-hidden="true" />{{ t(`help.adventure.${topic}.heading`) }}
          </dt>
          <dd>{{ t(`help.adventure.${topic}.text`) }}</dd>
        </div>
      </dl>
      <h3>{{ t('duelSetup.primer.title') }}</h3>
      <DuelPrimer />
      <h3>{{ t('gauntlet.help.title') }}</h3>
      <GauntletPrimer />
    </div>
  </GameDialog>
</template>

<style scoped>
.content {
  flex: 1;
}

.steps {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: var(--gap);
  font-size: var(--text-small);
  text-align: center;
}

.steps .art {
  width: calc(1.6rem + 2.6 * var(--unscaled));
  margin: 0 auto 0.2rem;
  border-radius: var(--round);
  background: var(--cream);
}

.topics {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: var(--gap);
  font-size: var(--text-small);
}

dt {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font: 600 1rem var(--font-display);
}

table {
  border-collapse: collapse;
  font-size: 0.9rem;
}

th,
td {
  padding: 0.1rem var(--gap);
  border-bottom: 0.12rem dashed var(--paper-sunk);
  text-align: start;
}

thead {
  color: var(--text-soft);
  font-family: var(--font-display);
}

kbd + kbd {
  margin-left: 0.2rem;
}

@container style(--large-text: true) {
  .steps {
    grid-template-columns: repeat(4, 1fr);
  }
}

@container style(--largest-text: true) {
  .steps {
    grid-template-columns: repeat(2, 1fr);
  }
}
</style>
