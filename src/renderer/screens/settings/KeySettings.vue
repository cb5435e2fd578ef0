<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { COMMANDS, DEFAULT_KEYS, type Command } from '@shared/commands'
import { shallowRef, watch } from 'vue'
import { t } from '@shared/translator'
import { commandFor, escapeCancels, rebind, type Slot } from '@renderer/input/bindings'
import { intercept } from '@renderer/input/layers'
import { keyLabel } from '@renderer/input/key-labels'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import { useSetting } from './use-setting'

const SLOTS: readonly Slot[] = [0, 1]

const messages = useMessages()
const keys = useSetting('keys')
const listening = shallowRef<{ command: Command; slot: Slot }>()

const nameOf = (command: Command): string => t(`settings.commands.${command}`)
const isListening = (command: Command, slot: Slot): boolean =>
  listening.value?.command === command && listening.value.slot === slot

function labelOf(command: Command, slot: Slot): string {
  if (isListening(command, slot)) return t('settings.pressKey')
  const code = keys.value[command][slot]
  return code === null ? t('settings.unbound') : keyLabel(code)
}

function assign(command: Command, slot: Slot, code: string): void {
  const owner = commandFor(keys.value, code)
  const result = rebind(keys.value, command, slot, code)
  if (!result.ok) {
    const { error } = result
    const values = error.code === 'only-key' ? { command: nameOf(error.of) } : {}
    return messages.toast(t(`settings.${error.code}`, values), 'problem')
  }
  keys.value = result.value
  const values = { command: nameOf(command), key: keyLabel(code) }
  if (!owner || owner === command) messages.announce(t('settings.rebound', values))
  else messages.toast(t('settings.exchanged', { ...values, other: nameOf(owner) }))
}

function reset(): void {
  keys.value = DEFAULT_KEYS
  messages.toast(t('settings.keysWereReset'))
}

watch(listening, (wanted, _before, onCleanup) => {
  if (!wanted) return
  const cancels = escapeCancels(keys.value, wanted.command)
  messages.announce(
    t(cancels ? 'settings.pressKeyFor' : 'settings.pressAnyKeyFor', {
      command: nameOf(wanted.command),
    }),
  )
  onCleanup(
    intercept((code) => {
      listening.value = undefined
      if (code === undefined || (cancels && code === 'Escape')) return
      assign(wanted.command, wanted.slot, code)
    }),
  )
})
</script>

<template>
  <div class="stack">
    <div class="row spread">
      <p class="note">{{ t('settings.keysNote') }}</p>
      <GameButton size="small" :icon="RotateCcw" @click="reset">
        {{ t('settings.resetKeys') }}
      </GameButton>
    </div>
    <ul>
      <li v-for="command in COMMANDS" :key="command" class="well">
        <span>{{ nameOf(command) }}</span>
        <GameButton
          v-for="slot in SLOTS"
          :key="slot"
          size="small"
          :tone="isListening(command, slot) ? 'sun' : 'plain'"
          :label="
            t('settings.slot', {
              command: nameOf(command),
              slot: slot + 1,
              key: labelOf(command, slot),
            })
          "
          @click="listening = { command, slot }"
        >
          {{ labelOf(command, slot) }}
        </GameButton>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  columns: 16rem;
  column-gap: var(--gap-small);
}

li {
  display: grid;
  grid-template-columns: 1fr 4.2rem 5.4rem;
  align-items: center;
  gap: var(--gap-small);
  margin-bottom: var(--gap-small);
  padding: 0.3rem 0.4rem 0.3rem 0.6rem;
  font-size: 0.85rem;
  break-inside: avoid;
}

li.well > button {
  padding-inline: 0.2rem;
}
</style>
