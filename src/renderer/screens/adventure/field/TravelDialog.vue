<script setup lang="ts">
import type { HabitatId, Place } from '@game/adventure/ids'
import { Lock, Map as MapIcon } from '@lucide/vue'
import { computed } from 'vue'
import { formatSeries, t, typeName } from '@shared/translator'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure, useWorld } from '../play'
import { useErrands } from './errands'
import { shortcutTo } from './goal'
import { ruleText } from './habitat-words'
import HabitatPicture from './HabitatPicture.vue'
import RuleIcon from './RuleIcon.vue'

const MOST_TYPES = 8
const VILLAGERS = ['baker', 'postie', 'child', 'mentor', 'shopkeeper'] as const

const emit = defineEmits<{ close: []; choose: [habitat: HabitatId] }>()

const game = useAdventure()
const world = useWorld()
const { travel, visit } = useErrands()

const stops = computed(() => [
  {
    id: 'village',
    line: t('adventure.travel.village'),
    habitat: undefined,
    isShut: false,
  } as const,
  ...game.value.habitats.map((habitat) => {
    const { id, open } = habitat
    const types = world.habitats.find((each) => each.id === id)?.types ?? []
    const isShut = !open && !game.value.waysOn.includes(id)
    const named = types.slice(0, MOST_TYPES).map(typeName)
    return {
      id,
      line: formatSeries(types.length > MOST_TYPES ? [...named, '…'] : named),
      habitat,
      isShut,
    }
  }),
])
const suggested = computed(() => {
  const shortcut = shortcutTo(game.value)
  return shortcut?.action === 'travel' ? shortcut.to : (game.value.waysOn[0] ?? game.value.place)
})

async function go(to: Place): Promise<void> {
  const way = game.value.waysOn.find((id) => id === to)
  if (way) emit('choose', way)
  else if (await travel(to)) emit('close')
}
</script>

<template>
  <GameDialog :title="t('adventure.travel.title')" wide @close="emit('close')">
    <ul class="scrolls">
      <li v-for="{ id, line, habitat, isShut } in stops" :key="id">
        <button
          class="card-button"
          :class="{ shut: isShut }"
          :data-autofocus="id === suggested || undefined"
          @click="go(id)"
        >
          <HabitatPicture :place="id">
            <Lock v-if="isShut" class="lock" aria-hidden="true" />
          </HabitatPicture>
          <span class="about">
            <span class="row heading">
              <strong>{{ t(`adventure.places.${id}`) }}</strong>
              <MarkTag v-if="id === game.place">{{ t('adventure.travel.here') }}</MarkTag>
              <MarkTag v-if="habitat?.guardian?.awaitsDuel" tone="coral">{{
                t('adventure.travel.guardianOut')
              }}</MarkTag>
              <MarkTag v-if="habitat?.secret.status === 'found'" tone="lilac">{{
                t('adventure.travel.secretFound')
              }}</MarkTag>
            </span>
            <span class="row spread note">
              <span class="typed">{{ line }}</span>
              <b v-if="habitat?.open">{{
                t('adventure.travel.caught', { part: habitat.caught, all: habitat.species })
              }}</b>
              <b v-else-if="habitat">{{ t(`adventure.travel.${isShut ? 'closed' : 'wayOn'}`) }}</b>
            </span>
            <span v-if="habitat" class="rule">
              <RuleIcon :rule="habitat.rule" />{{ ruleText(habitat.rule) }}
            </span>
          </span>
          <span v-if="!habitat" class="villagers">
            <CharacterPortrait v-for="who in VILLAGERS" :key="who" :who="who" expression="glad" />
          </span>
        </button>
      </li>
    </ul>
    <template #actions>
      <GameButton tone="lilac" :icon="MapIcon" @click="visit('expedition')">
        {{ t('expedition.title') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  align-content: safe center;
  gap: var(--gap-small) var(--gap);
}

.card-button {
  display: grid;
  grid-template-columns: calc(8 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
  padding: 0.25rem 0.5rem 0.25rem 0.25rem;
  border: var(--line) solid var(--outline);
  background: var(--paper-raised);
  text-align: start;
}

/* The village has no rule to tell, and leaves the habitats in pairs. */
li:first-child {
  grid-column: 1 / -1;
}

li:first-child .card-button {
  grid-template-columns: calc(8 * var(--unscaled)) minmax(0, 1fr) auto;
}

.villagers {
  display: grid;
  grid-auto-columns: calc(5 * var(--unscaled));
  grid-auto-flow: column;
  align-self: end;
  margin-bottom: -0.25rem;
}

.about {
  display: grid;
  gap: 0.1rem;
  font-size: 0.72rem;
  line-height: 1.15;
}

.about .row {
  gap: 0 var(--gap-small);
}

strong {
  margin-right: auto;
  font: 600 calc(0.85rem + 0.2 * var(--unscaled)) var(--font-display);
}

.note {
  font-size: inherit;
}

.rule {
  display: flex;
  align-items: center;
  gap: 0.3rem;
}

.shut :deep(.view) {
  filter: saturate(0.35) brightness(0.62);
}

.lock {
  align-self: center;
  color: var(--cream);
  font-size: calc(2 * var(--unscaled));
}

@container style(--largest-text: true) {
  .villagers {
    display: none;
  }
}
</style>
