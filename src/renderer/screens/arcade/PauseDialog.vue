<script setup lang="ts">
import { DoorOpen, Flag, Settings } from '@lucide/vue'
import { t } from '@shared/translator'
import { useGlobalCommands } from '@renderer/input/commands'
import { useDesktop } from '@renderer/app/stores/desktop'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import ControlList from './ControlList.vue'
import type { Plan } from './use-run'

defineProps<{
  plan: Plan
  /** What the player meant to do, and is asked about once. */
  question?: 'giveUp' | 'quit'
}>()
const emit = defineEmits<{ resume: []; giveUp: [] }>()

const desktop = useDesktop()
useGlobalCommands({ pause: () => emit('resume') })
</script>

<template>
  <GameDialog
    :title="t(question ? `arcade.${question}Question` : 'arcade.paused')"
    :close-label="t(question ? 'arcade.keepPlaying' : 'arcade.resume')"
    cautious
    @close="emit('resume')"
  >
    <template v-if="!plan.log">
      <ControlList v-if="!question" :game="plan.game" :two-players="plan.twoPlayers" own-only />
      <p :class="{ note: !question }">{{ t('arcade.giveUpCost') }}</p>
    </template>
    <template #actions>
      <GameButton
        tone="coral"
        destructive
        :icon="question === 'quit' ? DoorOpen : Flag"
        @click="emit('giveUp')"
      >
        {{ t(plan.log ? 'arcade.stopReplay' : `arcade.${question ?? 'giveUp'}`) }}
      </GameButton>
      <GameButton
        v-if="!question"
        :icon="Settings"
        :label="t('settings.title')"
        @click="desktop.overlay = 'settings'"
      />
    </template>
  </GameDialog>
</template>
