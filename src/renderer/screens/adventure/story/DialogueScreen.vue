<script setup lang="ts">
import type { DialogueView } from '@game/adventure/story/view-types'
import { computed } from 'vue'
import SwitchTrainerButton from '@renderer/components/SwitchTrainerButton.vue'
import { t } from '@shared/translator'
import { playAdventure, useAdventure } from '../play'
import StoryBook from './StoryBook.vue'

const game = useAdventure()
/** The last page stays up until the next screen has come. */
const dialogue = computed<DialogueView | undefined>((last) => game.value.story.dialogue ?? last)
</script>

<template>
  <StoryBook
    v-if="dialogue"
    :scene="dialogue.scene"
    :line="dialogue.line"
    :place="game.place"
    :onward="t(`story.onward.${dialogue.leadsTo}`)"
    @next="playAdventure({ type: 'next-line' })"
    @skip="playAdventure({ type: 'skip-scene' })"
  >
    <template #tools><SwitchTrainerButton /></template>
  </StoryBook>
</template>
