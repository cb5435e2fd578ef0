<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useGame } from '@renderer/app/stores/game'
import DifficultyChoice from '@renderer/components/DifficultyChoice.vue'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import DisplaySettings from './DisplaySettings.vue'
import KeySettings from './KeySettings.vue'
import LanguageChoice from './LanguageChoice.vue'
import SoundSettings from './SoundSettings.vue'

const SECTIONS = ['general', 'keys', 'language'] as const

const emit = defineEmits<{ close: [] }>()

const desktop = useDesktop()
const isInAdventure = useGame().trainer?.game.rules === 'adventure'
const section = ref<(typeof SECTIONS)[number]>('general')
</script>

<template>
  <GameDialog :title="t('settings.title')" wide @close="emit('close')">
    <ChoiceGroup
      v-model="section"
      :legend="t('settings.section')"
      :options="SECTIONS"
      :label-of="
        (option) => t(option === 'language' ? 'languages.title' : `settings.sections.${option}`)
      "
      :icon-of="(option) => (option === 'language' ? Languages : undefined)"
      unlabelled
    />
    <div class="scrolls content">
      <div v-if="section === 'general'" class="columns">
        <DifficultyChoice v-if="isInAdventure" class="well whole" />
        <SoundSettings /><DisplaySettings />
      </div>
      <KeySettings v-else-if="section === 'keys'" />
      <LanguageChoice v-else class="tall" />
    </div>
    <template #actions>
      <GameButton tone="sky" @click="desktop.overlay = 'help'">{{ t('help.title') }}</GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.content {
  flex: 1;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
  gap: var(--gap);
  min-height: 100%;
}

.columns > * {
  justify-content: space-between;
  padding: var(--unscaled);
}

.tall {
  justify-content: space-between;
  min-height: 100%;
}

.tall :deep(.options .choice) {
  min-height: calc(3.6 * var(--unscaled));
  font-size: calc(0.7rem + 0.5 * var(--unscaled));
}

.whole {
  grid-column: 1 / -1;
}
</style>
