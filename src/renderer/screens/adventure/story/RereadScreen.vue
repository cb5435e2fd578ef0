<script setup lang="ts">
import { ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { useAdventure } from '../play'
import { placeRemembered } from './setting'
import StoryBook from './StoryBook.vue'

const { scene } = useRoute().query
const router = useRouter()
const game = useAdventure()
const heard = game.value.story.heard.find((each) => each === scene) ?? 'opening'
const line = ref(0)

const close = () => router.push({ path: '/adventure/journal', query: { scene: heard } })
</script>

<!-- A scene from the journal. Reading it again changes nothing in the game. -->
<template>
  <StoryBook
    :scene="heard"
    :line="line"
    :place="placeRemembered(heard, game.story.heard)"
    :onward="t('story.onward.journal')"
    @next="(isLast) => (isLast ? close() : line++)"
    @skip="close"
  />
</template>
