<script setup lang="ts">
import { LEVELS, type Level } from '@game/duel/players'
import { CircleQuestionMark, Swords, Ticket } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useSettings } from '@renderer/app/stores/settings'
import DuelPrimer from '@renderer/components/duel/DuelPrimer.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { useDuels } from '../duels'
import ReplaceQuestion from '../ReplaceQuestion.vue'
import { useSetup } from '../setup'
import LessonTrail from './LessonTrail.vue'
import ResumeBanner from './ResumeBanner.vue'
import RivalButton from './RivalButton.vue'
import SourceChoice from './SourceChoice.vue'

const duels = useDuels()
const setup = useSetup()
const settings = useSettings()
const router = useRouter()
const headingId = useId()
const noteId = useId()

const explaining = ref(false)
const isUnfinished = computed(() => duels.view?.outcome === null)
/** Large text puts "Quick duel" below the fold, and focusing it would open the menu scrolled. */
const opensOnRivals = computed(() => settings.chosen.textSize > 100)
const quickRival = computed(() => setup.computer ?? 'greedy')

const meet = oneAtATime(async (rival: Level | null) => {
  if (await setup.meet(rival)) await router.push('/duel/teams')
})

const startQuickly = oneAtATime(async () => {
  if (!(await setup.meet(quickRival.value))) return
  setup.suggest(0)
  await setup.start()
})
</script>

<template>
  <GameScreen scene="ring" music="village" :title="t('duelSetup.duel')" back="/">
    <template #tools>
      <GameButton tone="sky" :icon="Ticket" @click="router.push('/challenge')">{{
        t('codes.enter')
      }}</GameButton>
      <GameButton
        :icon="CircleQuestionMark"
        :label="t('duelSetup.primer.title')"
        @click="explaining = true"
      />
    </template>
    <div class="layout">
      <div class="stack ring">
        <section v-if="duels.progress.news" class="panel row news" role="alert">
          <p>{{ t(`duelSetup.news.${duels.progress.news}`) }}</p>
          <GameButton size="small" @click="duels.dismissNews">
            {{ t(duels.progress.news === 'unavailable' ? 'saves.lookAgain' : 'saves.dismiss') }}
          </GameButton>
        </section>
        <ResumeBanner
          v-if="isUnfinished && duels.present && duels.view"
          :present="duels.present"
          :position="duels.view.position"
        />
        <section class="rivals" :aria-labelledby="headingId">
          <h2 :id="headingId" class="pill">{{ t('duelSetup.chooseRival') }}</h2>
          <RivalButton
            v-for="level in [...LEVELS, null]"
            :key="level ?? ''"
            :level="level"
            :autofocus="opensOnRivals"
            @click="meet(level)"
          />
        </section>
        <section class="panel row footer">
          <SourceChoice class="source" />
          <div class="quick">
            <GameButton
              :tone="isUnfinished ? 'plain' : 'sun'"
              size="large"
              :icon="Swords"
              :aria-describedby="noteId"
              data-autofocus
              @click="startQuickly"
            >
              {{ t('duelSetup.quick') }}
            </GameButton>
            <p :id="noteId" class="note">
              {{ t('duelSetup.quickNote', { name: t(`duelSetup.levels.${quickRival}`) }) }}
            </p>
          </div>
        </section>
      </div>
      <LessonTrail class="trail" />
    </div>
    <GameDialog
      v-if="explaining"
      :title="t('duelSetup.primer.title')"
      wide
      @close="explaining = false"
    >
      <DuelPrimer
        class="scrolls"
        tabindex="0"
        role="region"
        :aria-label="t('duelSetup.primer.title')"
      />
    </GameDialog>
    <ReplaceQuestion />
  </GameScreen>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(min-content, 1fr) / minmax(0, 1fr) 17rem;
  gap: var(--gap-large);
  width: min(68rem, 100%);
  margin: 0 auto;
}

.trail {
  align-self: end;
}

.news,
.footer {
  padding: var(--gap);
}

.news p {
  flex: 1 1 14rem;
}

.rivals {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0 var(--gap);
  margin: auto 0 var(--gap-small);
}

.rivals h2 {
  grid-column: 1 / -1;
  justify-self: center;
  font-size: var(--text-large);
}

.source {
  flex: 1 1 20rem;
}

.quick {
  display: grid;
  flex: 0 1 15rem;
  gap: 0.15rem;
  margin: 0 auto;
  text-align: center;
}

@container style(--large-text: true) {
  .layout {
    flex: none;
    grid-template: none / minmax(0, 1fr);
  }

  .rivals {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
}
</style>
