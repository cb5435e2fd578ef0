<script setup lang="ts">
import type { SpeakerId } from '@game/adventure/story/people'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import { t } from '@shared/translator'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure } from '../play'
import { characterOf, nameOf } from '../story/characters'
import NearbyEntry from './NearbyEntry.vue'

const emit = defineEmits<{ talk: [person: SpeakerId] }>()

const game = useAdventure()
</script>

<template>
  <NearbyEntry
    v-for="{ id, hasNews, duels } in game.story.people"
    :key="id"
    @click="emit('talk', id)"
  >
    <template #picture><CharacterPortrait :who="characterOf(id)" framing="face" /></template>
    {{ t('story.talkTo', { person: nameOf(id) }) }}
    <template #tags>
      <MarkTag v-if="duels" :tone="hasNews ? 'coral' : 'sky'">{{ t('story.duel') }}</MarkTag>
      <MarkTag v-else-if="hasNews">{{ t('story.news') }}</MarkTag>
    </template>
  </NearbyEntry>
</template>
