<script setup lang="ts">
import { RULE_SETS } from '@game/rule-set-ids'
import { lookOfName, type Look } from '@game/trainer/look'
import { Dices, Palette } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, shallowRef } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import RosterChoice from '@renderer/components/roster/RosterChoice.vue'
import { useRosters } from '@renderer/app/stores/rosters'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useFieldProblem } from '@renderer/ui/use-field-problem'
import { useTrainers } from '@renderer/app/stores/trainers'

const LookDialog = defineAsyncComponent(() => import('@renderer/components/people/LookDialog.vue'))

defineProps<{ canCancel: boolean }>()
const emit = defineEmits<{ cancel: [] }>()

const trainers = useTrainers()
const rosters = useRosters()
const name = ref('')
const settledName = refDebounced(name, 250)
const chosenLook = shallowRef<Look>()
/** Until the player chooses one, the name does. */
const look = computed(() => chosenLook.value ?? lookOfName(settledName.value.trim()))
const isChoosingLook = ref(false)
const rules = ref<(typeof RULE_SETS)[number]>(RULE_SETS[0])
const { problem, show } = useFieldProblem(name)

function suggest(): void {
  const others = t('title.suggestions')
    .split(',')
    .filter((suggestion) => suggestion !== name.value)
  const unused = others.filter((suggestion) => !trainers.nameWarning(suggestion))
  const pool = unused.length > 0 ? unused : others
  name.value = pool[Math.floor(Math.random() * pool.length)] ?? ''
}

function keepLook(kept: Look): void {
  chosenLook.value = kept
  isChoosingLook.value = false
}

async function start(): Promise<void> {
  const rosterId = rosters.chosen?.id
  const refusal = await trainers.create({
    name: name.value,
    look: chosenLook.value,
    rules: rules.value,
    rosterId,
  })
  if (refusal) await show(refusal)
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="start">
    <div class="heading">
      <ArtImage class="figure" :art="trainerArt('wave', look)" />
      <h2>{{ t('title.newTrainer') }}</h2>
      <GameButton
        size="small"
        tone="lilac"
        :icon="Palette"
        :label="t('look.choose')"
        @click="isChoosingLook = true"
        >{{ t('look.choose') }}</GameButton
      >
    </div>
    <TextField
      v-model="name"
      :label="t('title.name')"
      :problem="problem"
      :warning="trainers.nameWarning(name)"
      autofocus
    >
      <GameButton
        size="small"
        :icon="Dices"
        :label="t('title.suggest')"
        data-repeatable
        @click="suggest"
      />
    </TextField>
    <ChoiceGroup
      v-model="rules"
      :legend="t('title.rules')"
      :options="RULE_SETS"
      :label-of="(option) => t(`title.${option}`)"
    />
    <p class="note">{{ t(`title.${rules}Hint`) }}</p>
    <RosterChoice />
    <div class="row">
      <GameButton v-if="canCancel" command="back" effect="back" @click="emit('cancel')">
        {{ t('common.cancel') }}
      </GameButton>
      <GameButton class="start" type="submit" tone="sun" size="large">
        {{ t('title.start') }}
      </GameButton>
    </div>
  </form>
  <LookDialog
    v-if="isChoosingLook"
    :current="look"
    @keep="keepLook"
    @close="isChoosingLook = false"
  />
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  place-items: center start;
  column-gap: var(--gap);
}

.figure {
  grid-row: span 2;
  width: calc(5 * var(--unscaled));
  margin: calc(-0.4 * var(--unscaled)) 0;
}

h2 {
  font-size: calc(0.8rem + var(--unscaled));
}

.start {
  flex: 1;
}

/* One line, with the button's icon alone, leaves Start in view. */
@container style(--large-text: true) {
  .heading {
    grid-template-columns: auto minmax(0, 1fr) auto;
  }

  .figure {
    grid-row: auto;
  }

  .heading :deep(.words) {
    display: none;
  }
}
</style>
