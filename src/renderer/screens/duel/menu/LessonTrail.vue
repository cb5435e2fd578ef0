<script setup lang="ts">
import { LESSON_IDS, type LessonId } from '@game/duel/lessons'
import { Check } from '@lucide/vue'
import { computed, useId, type Component } from 'vue'
import { t } from '@shared/translator'
import { sound } from '@renderer/audio/sound'
import { actionTerm, ruleTerm } from '@renderer/components/duel/terms'
import { useDuels } from '../duels'

const duels = useDuels()
const headingId = useId()
const done = computed(() => duels.progress.lessonsDone)
const next = computed(() => LESSON_IDS.find((id) => !done.value.includes(id)))

const iconOf = (id: LessonId): Component =>
  id === 'sparks' || id === 'order' ? ruleTerm(id).icon : actionTerm(id, { power: 0 }).icon

function start(id: LessonId): void {
  sound.play('select')
  void duels.startLesson(id)
}
</script>

<template>
  <section class="panel stack lessons" :aria-labelledby="headingId">
    <h2 :id="headingId">{{ t('duelSetup.trail.title') }}</h2>
    <p :class="done.length === 0 ? 'nudge' : 'note'">
      {{
        next
          ? t('duelSetup.trail.progress', { count: done.length, all: LESSON_IDS.length })
          : t('duelSetup.trail.allDone')
      }}
    </p>
    <ol class="scrolls">
      <li v-for="id in LESSON_IDS" :key="id">
        <button
          class="card-button"
          :class="{ done: done.includes(id) }"
          :aria-current="id === next ? 'step' : undefined"
          :aria-description="done.includes(id) ? t('duelSetup.trail.done') : undefined"
          @click="start(id)"
        >
          <span class="stone"><component :is="iconOf(id)" aria-hidden="true" /></span>
          <span class="name">{{ t(`duelSetup.lessons.${id}`) }}</span>
          <Check v-if="done.includes(id)" aria-hidden="true" />
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.lessons {
  max-height: 100%;
}

h2 {
  font-size: var(--text-heading);
}

.nudge {
  padding: var(--gap-small) var(--gap);
  border-radius: var(--radius);
  background: var(--paper-sunk);
  font-size: 0.9rem;
}

li {
  position: relative;
}

/* The path from one stone to the next. */
li + li::before {
  display: block;
  height: 0.7rem;
  margin-left: 1.45rem;
  border-left: 0.25rem dotted var(--wood);
  content: '';
}

.card-button {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  height: auto;
  padding: 0.2rem 0.7rem 0.2rem 0.25rem;
  border: 0.12rem solid var(--edge);
  border-radius: 1.6rem;
  background: var(--paper-raised);
  font: 600 1rem/1.1 var(--font-display);
  text-align: start;
}

[aria-current] {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.stone {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.4rem;
  height: 2.4rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--cream);
  box-shadow: inset 0 -0.2rem #33284a24;
  color: var(--ink);
}

.done .stone {
  background: var(--leaf);
}

.name {
  flex: 1;
}
</style>
