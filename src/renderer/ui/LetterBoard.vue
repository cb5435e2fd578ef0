<script setup lang="ts">
import { charactersOf } from '@game/trainer/name'
import { CaseSensitive, Delete, Languages, Space } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from './GameButton.vue'
import { withLetter, withoutLast } from './letter-board'

const text = defineModel<string>({ required: true })

const shifted = ref(false)
const capitals = computed(() => (text.value === '' || text.value.endsWith(' ')) !== shifted.value)
const pages = computed(() => t('letters.all').split(' '))
const turns = ref(0)
const page = computed(() => pages.value[turns.value % pages.value.length] ?? '')
// In capitals, ß would be two letters.
const letters = computed(() =>
  charactersOf(page.value).map((letter) =>
    capitals.value && letter !== 'ß' ? letter.toUpperCase() : letter,
  ),
)

function add(letter: string): void {
  text.value = withLetter(text.value, letter)
  shifted.value = false
}
</script>

<!-- Typing for players with only a mouse or a gamepad. -->
<template>
  <div class="board" role="group" :aria-label="t('letters.board')" data-repeatable>
    <!-- First, so that it stays under the pointer as the pages change. -->
    <GameButton
      v-if="pages.length > 1"
      class="more"
      size="small"
      tone="sky"
      :icon="Languages"
      @click="turns++"
      >{{ t('letters.more') }}</GameButton
    >
    <GameButton v-for="(letter, place) in letters" :key="place" size="small" @click="add(letter)">
      {{ letter }}
    </GameButton>
    <GameButton
      v-if="page !== page.toUpperCase()"
      size="small"
      :icon="CaseSensitive"
      :label="t('letters.case')"
      @click="shifted = !shifted"
    />
    <GameButton size="small" :icon="Space" :label="t('letters.space')" @click="add(' ')" />
    <GameButton
      size="small"
      :icon="Delete"
      :label="t('letters.erase')"
      @click="text = withoutLast(text)"
    />
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.2rem;
  margin-top: var(--gap);
}

.board.board > * {
  min-height: 1.7rem;
  padding: 0;
  aspect-ratio: auto;
  border-radius: 0.45rem;
}

.more {
  grid-column: 1 / -1;
}
</style>
