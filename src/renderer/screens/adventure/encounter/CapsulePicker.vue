<script setup lang="ts">
import type { CapsuleId } from '@game/adventure/ids'
import type { ThrowChoice } from '@game/adventure/view'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import type { Command } from '@shared/commands'
import ArtImage from '@renderer/art/ArtImage.vue'
import { sound } from '@renderer/audio/sound'
import { formatRoundChance, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import { useCommands } from '@renderer/input/commands'
import { itemArt } from '../art'
import { itemName } from '../words'
import { reasonText } from './reasons'

const { choices, command } = defineProps<{
  choices: readonly ThrowChoice[]
  /** Chooses the next kind. Fixed once mounted. */
  command: Command
}>()
const chosen = defineModel<CapsuleId>({ required: true })

const messages = useMessages()
const list = useTemplateRef('list')

function choose({ capsule, refusal }: ThrowChoice): void {
  if (refusal) return messages.refuse(refusal)
  chosen.value = capsule
  sound.play('toggle')
}

function chooseNext(): void {
  const after = choices.findIndex(({ capsule }) => capsule === chosen.value) + 1
  const next = [...choices.slice(after), ...choices].find(({ refusal }) => !refusal)
  if (!next) return
  choose(next)
  messages.announce(t(`adventure.encounter.throw.${next.capsule}`))
}

function showChosen(): void {
  list.value?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' })
}

useCommands({ [command]: chooseNext })
watch([chosen, () => choices.length], showChosen, { flush: 'post' })
useResizeObserver(list, showChosen)
</script>

<!-- Buttons and not radios, so that moving through the list chooses nothing. -->
<template>
  <div ref="list" class="scrolls list" role="group" :aria-label="t('adventure.encounter.chances')">
    <button
      v-for="choice in choices"
      :key="choice.capsule"
      class="capsule"
      :aria-pressed="choice.capsule === chosen"
      :aria-disabled="choice.refusal ? true : undefined"
      :title="itemName(choice.capsule)"
      @click="choose(choice)"
    >
      <ArtImage :art="itemArt(choice.capsule)" />
      <span class="words">
        <span class="name">{{ itemName(choice.capsule) }}</span>
        {{ t('adventure.times', { count: choice.held }) }}
        <span v-if="choice.refusal" class="why">{{ reasonText(choice.refusal) }}</span>
      </span>
      <strong v-if="!choice.refusal">{{ formatRoundChance(choice.chance) }}</strong>
    </button>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  grid-auto-rows: max-content;
  gap: 0.3rem;
}

.capsule {
  position: relative;
  display: grid;
  grid-template-columns: 2rem 1fr auto;
  align-items: center;
  column-gap: 0.3rem;
  padding: 0.1rem 0.5rem 0.1rem 0.3rem;
  border: 0.12rem solid transparent;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
  font-size: 0.9rem;
  line-height: 1.15;
  text-align: start;
  scroll-margin: 0.45rem;
}

strong {
  font: 600 var(--text-large) / 1.1 var(--font-display);
  white-space: nowrap;
}

.why {
  display: block;
  font-size: 0.72rem;
}

[aria-disabled] {
  color: var(--text-soft);
  cursor: default;
}

[aria-disabled] .art {
  opacity: 0.45;
}

[aria-pressed='true'] {
  border-color: var(--outline);
}

[aria-pressed='true']:not([aria-disabled]) {
  background: var(--sun);
  color: var(--ink);
}

/* Large text: a strip of capsules. The Throw button names the one that is chosen. */
@container window (width < 56rem) or (height < 35rem) {
  .list {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.15rem;
    max-height: max(3.2rem, 100cqh - 24rem);
  }

  .capsule {
    grid-template-columns: 1.3rem auto;
    column-gap: 0.1rem;
    padding: 0 0.15rem 0 0;
    font-size: var(--text-small);
  }

  .art {
    grid-row: span 2;
  }

  strong {
    font-size: 0.85rem;
  }

  .name,
  .why {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  [aria-disabled] .words {
    grid-row: span 2;
  }
}
</style>
