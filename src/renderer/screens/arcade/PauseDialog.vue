<script setup lang="ts">
import { Flag, Settings } from '@lucide/vue'
import { t } from '@shared/translator'
import { useGlobalCommands } from '@renderer/input/commands'
import { useDesktop } from '@renderer/app/stores/desktop'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import ControlList from './ControlList.vue'
import type { Plan } from './use-run'

defineProps<{
  plan: Plan
  /** The player meant to give up, and is asked once. */
  isAsking: boolean
}>()
const emit = defineEmits<{ resume: []; giveUp: [] }>()

const desktop = useDesktop()
useGlobalCommands({ pause: () => emit('resume') })
</script>

<template>
  <GameDialog
    :title="t(isAsking ? 'arcade.giveUpQuestion' : 'arcade.paused')"
    :close-label="t(isAsking ? 'arcade.keepPlaying' : 'arcade.resume')"
    cautious
    @close="emit('resume')"
  >
    <template v-if="!plan.log">
      <ControlList v-if="!isAsking" :game="plan.game" :two-players="plan.twoPlayers" own-only />
      <p :class="{ note: !isAsking }">{{ t('arcade.giveUpCost') }}</p>
    </template>
    <template #actions>
      <GameButton tone="coral" :icon="Flag" @click="emit('giveUp')">
        {{ t(plan.log ? 'arcade.stopReplay' : 'arcade.giveUp') }}
      </GameButton>
      <GameButton
        v-if="!isAsking"
        :icon="Settings"
        :label="t('settings.title')"
        @click="desktop.overlay = 'settings'"
      />
    </template>
  </GameDialog>
</template>
