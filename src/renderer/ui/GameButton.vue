<script setup lang="ts">
import type { Command } from '@shared/commands'
import { refAutoReset } from '@vueuse/core'
import { computed, useTemplateRef, type Component } from 'vue'
import { sound, type Effect } from '../audio/sound'
import { useCommands } from '../input/commands'
import { useKeyOf } from '../input/key-labels'
import { useClearOfPointer } from '../input/pointer'

export type Tone = 'plain' | 'sun' | 'leaf' | 'sky' | 'coral' | 'lilac' | 'peach'

const {
  tone = 'plain',
  size = 'medium',
  type = 'button',
  effect = 'select',
  command,
  waiting,
  destructive,
} = defineProps<{
  tone?: Tone
  size?: 'small' | 'medium' | 'large'
  type?: 'button' | 'submit'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** Presses the button from anywhere on the screen, and is shown on it. Fixed once mounted. */
  command?: Command
  /** Null when the action has a sound of its own. */
  effect?: Effect | null
  /** Can't be pressed now. Unlike a disabled button it keeps focus. */
  waiting?: boolean
  /** It never appears under the pointer or the focus. Put it in a `.row`. Fixed once mounted. */
  destructive?: boolean
}>()
const emit = defineEmits<{ click: [] }>()

const button = useTemplateRef('button')
/** A key or a pad gives no :active, and the press should show before its screen is ready. */
const pressed = refAutoReset(false, 120)
const keyOf = useKeyOf()
const key = computed(() => command && keyOf(command))
if (command) useCommands({ [command]: () => button.value?.click() })
const guard = destructive ? useClearOfPointer(button) : undefined

function onClick(event: MouseEvent): void {
  if (waiting || guard?.isSlip(event)) return event.preventDefault()
  pressed.value = event.detail === 0
  if (effect) sound.play(effect)
  emit('click')
}
</script>

<template>
  <button
    ref="button"
    class="button"
    :class="[tone, size, { pressed, round: label && !$slots.default }]"
    :type="type"
    :title="label"
    :aria-label="label"
    :aria-disabled="waiting || undefined"
    :aria-keyshortcuts="key"
    :data-destructive="destructive || undefined"
    :data-aside="guard?.aside.value"
    @click="onClick"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <span v-if="$slots.default" class="words"><slot /></span>
    <kbd v-if="key && $slots.default" class="key-cap" :data-key="key" aria-hidden="true" />
  </button>
</template>

<style scoped>
.button {
  --depth: 0.26rem;

  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  min-height: var(--control-height);
  margin-bottom: var(--depth);
  padding: 0.3em 0.9em;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--fill);
  box-shadow:
    inset 0 0.16rem #ffffff59,
    inset 0 -0.22rem #33284a24,
    0 var(--depth) var(--outline),
    var(--halo, 0 0 transparent);
  color: var(--ink);
  font: 600 1em/1.1 var(--font-display);
  transition: translate 70ms;
}

.button:hover {
  translate: 0 -0.08rem;
  background: color-mix(in srgb, var(--fill) 88%, white);
}

.button:active,
.button.pressed,
.button[aria-disabled] {
  translate: 0 0.18rem;
  box-shadow:
    0 0.08rem var(--outline),
    var(--halo, 0 0 transparent);
}

.button[aria-disabled] {
  background: color-mix(in srgb, var(--fill) 55%, var(--paper-sunk));
  cursor: default;
}

.plain {
  --fill: var(--paper-raised);

  color: var(--text);
}

.sun {
  --fill: var(--sun);
}

.leaf {
  --fill: var(--leaf);
}

.sky {
  --fill: var(--sky);
}

.coral {
  --fill: var(--coral);
}

.lilac {
  --fill: var(--lilac);
}

.peach {
  --fill: var(--peach);
}

.small {
  --depth: 0.18rem;

  min-height: calc(var(--control-height) - 0.2em);
  padding: 0.2em 0.7em;
  border-radius: var(--radius-small);
  font-size: 0.85rem;
}

.large {
  font-size: var(--text-large);
}

.round {
  flex: none;
  aspect-ratio: 1;
  padding: 0;
  border-radius: var(--round);
}

[data-aside='start'] {
  order: -1;
  margin-inline-end: auto;
}

[data-aside='end'] {
  order: 1;
  margin-inline-start: auto;
}

.words {
  min-width: 0;
}
</style>
