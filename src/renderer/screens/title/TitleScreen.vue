<script setup lang="ts">
import { CircleQuestionMark, Info, Languages, PawPrint } from '@lucide/vue'
import { computed, nextTick, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { focusFirst } from '@renderer/input/focus'
import { useRosters } from '@renderer/app/stores/rosters'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useLanguage } from '@renderer/app/stores/language'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import DuelButtons from './DuelButtons.vue'
import ErrandNote from './ErrandNote.vue'
import GameLogo from './GameLogo.vue'
import GauntletButton from './GauntletButton.vue'
import NewTrainerForm from './NewTrainerForm.vue'
import SaveNotices from './SaveNotices.vue'
import SaveTools from './saves/SaveTools.vue'
import TitleCast from './TitleCast.vue'
import TrainerPicker from './TrainerPicker.vue'
import { useTrainers } from '@renderer/app/stores/trainers'

const desktop = useDesktop()
const language = useLanguage()
const trainers = useTrainers()
const router = useRouter()
const rosters = useRosters()
const wantsNew = ref(rosters.wantsTrainer)
rosters.wantsTrainer = false
const latest = computed(() => trainers.distinct[0])
/** The id of a trainer who was just imported or brought back. */
const arrived = ref<string>()

watch(
  () => trainers.list.trainers,
  (now, before) => {
    const newcomer = now.find(({ id }) => !before.some((known) => known.id === id))
    arrived.value = newcomer?.id
    if (newcomer) wantsNew.value = false
  },
)
watch([wantsNew, () => trainers.errand], () => nextTick(focusFirst))
watch(arrived, (id) => id && nextTick(focusFirst))
</script>

<template>
  <GameScreen scene="title" music="title" :title="t('common.product')" untitled>
    <template #stage
      ><div class="cast"><TitleCast /></div
    ></template>
    <template #tools>
      <DuelButtons />
      <GauntletButton />
      <GameButton tone="lilac" :icon="PawPrint" @click="router.push('/rosters')">{{
        t('rosters.title')
      }}</GameButton>
      <GameButton
        :icon="Languages"
        :label="t('languages.current', { name: language.name })"
        @click="desktop.overlay = 'language'"
      />
      <GameButton :icon="Info" :label="t('about.open')" @click="desktop.overlay = 'about'" />
      <GameButton
        :icon="CircleQuestionMark"
        :label="t('help.title')"
        @click="desktop.overlay = 'help'"
      />
    </template>
    <div class="panes">
      <GameLogo class="logo" />
      <section class="panel stack scrolls door">
        <SaveNotices />
        <ErrandNote />
        <TrainerPicker
          v-if="latest && !wantsNew"
          :latest="latest"
          :arrived="arrived"
          @new="wantsNew = true"
        />
        <NewTrainerForm v-else :can-cancel="Boolean(latest)" @cancel="wantsNew = false" />
        <SaveTools />
      </section>
    </div>
  </GameScreen>
</template>

<style scoped>
.panes {
  --panes: 1fr min(23rem, 58%);

  padding-right: 1rem;
}

.logo {
  margin-top: -1.6rem;
}

.door {
  align-self: center;
  max-height: 100%;
}

@container style(--large-text: true) {
  .panes {
    --panes: minmax(0, 1fr) min(23rem, 58%);
    padding: 0;
  }

  .screen :deep(header .tools) {
    flex: initial;
    flex-wrap: wrap;
  }

  .logo {
    margin-top: 0;
    font-size: 7.6cqw;
  }

  .door > :deep(*) {
    flex: none;
  }

  /* The cast huddles up on the left, clear of the panel. */
  .cast {
    position: absolute;
    inset: 0;
    transform-origin: 0 90%;
    scale: max(0.7, 1.65 - 0.6 * var(--text-scale));
  }
}
</style>
