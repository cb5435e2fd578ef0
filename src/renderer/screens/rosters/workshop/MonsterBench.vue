<script setup lang="ts">
import { oddsOf, plainTerms } from '@game/throw/throw'
import { Dices, Palette, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { formatSeries, t, typeName } from '@shared/translator'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { actionName } from '@renderer/components/duel/terms'
import OddsMeters from '@renderer/components/encounter/OddsMeters.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import TextField from '@renderer/ui/TextField.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import SettingButton from '@renderer/ui/SettingButton.vue'
import DesignerDialog from '../designer/DesignerDialog.vue'
import PictureButton from '../pictures/PictureButton.vue'
import { wording } from '../wording'
import DescriptionDialog from './DescriptionDialog.vue'
import EvolutionDialog from './EvolutionDialog.vue'
import { inventName, check, type Sketch } from './sketch'
import MovesDialog from './MovesDialog.vue'
import RarityPicker from './RarityPicker.vue'
import TypeDialog from './TypeDialog.vue'
import { useWorkshop } from './workshop'

const { sketch } = defineProps<{ sketch: Sketch }>()

const workshop = useWorkshop()
const fields = useTemplateRef('fields')
const asking = ref<'type' | 'evolutions' | 'look' | 'moves' | 'description'>()
const monster = computed(() => check(sketch).monster)

const problem = computed(() => {
  const { nameFault, strengthFault } = check(sketch)
  const fault = nameFault ?? strengthFault
  if (fault) return wording.fault(fault, { strength: sketch.strength })
  return workshop.unfinished.has(sketch.id) ? t('rosters.workshop.repeated') : undefined
})

const evolutions = computed(() => {
  const names = workshop.sketches
    .filter(({ id }) => sketch.evolvesInto.includes(id))
    .map(({ name }) => name)
  return formatSeries(names) || t('rosters.workshop.nothing')
})

const moves = computed(() => {
  const chosen = [sketch.signature, sketch.trick].flatMap((move) => (move ? actionName(move) : []))
  return formatSeries(chosen) || t('designer.moves.unchosen')
})

async function focusName(): Promise<void> {
  await nextTick()
  const input = fields.value?.querySelector('input')
  input?.focus()
  input?.select()
}

defineExpose({ focusName })
</script>

<template>
  <div class="mirror">
    <PortraitFrame :monster="monster" live outlined />
    <div class="stack kin">
      <SettingButton
        :label="t('rosters.fields.type')"
        :value="typeName(sketch.type)"
        @click="asking = 'type'"
      >
        <TypeBadge :type="sketch.type" />
      </SettingButton>
      <SettingButton
        :label="t('rosters.fields.evolvesInto')"
        :value="evolutions"
        @click="asking = 'evolutions'"
      />
      <SettingButton :label="t('designer.moves.open')" :value="moves" @click="asking = 'moves'" />
      <SettingButton
        :label="t('designer.description.label')"
        :value="sketch.description || t('designer.none')"
        @click="asking = 'description'"
      />
    </div>
  </div>

  <div class="looks">
    <GameButton size="small" tone="lilac" :icon="Palette" @click="asking = 'look'">
      {{ t('designer.open') }}
    </GameButton>
    <PictureButton :sketch="sketch" />
    <GameButton
      class="remove"
      size="small"
      :icon="Trash2"
      :label="t('rosters.workshop.remove')"
      :waiting="workshop.sketches.length === 1"
      @click="workshop.remove"
    />
  </div>

  <div ref="fields" class="fields">
    <TextField
      class="whole"
      :model-value="sketch.name"
      :label="t('rosters.fields.name')"
      autofocus
      @update:model-value="workshop.change({ name: $event }, 'name')"
    >
      <GameButton
        size="small"
        :icon="Dices"
        :label="t('rosters.workshop.suggest')"
        data-repeatable
        @click="workshop.change({ name: inventName(workshop.sketches) })"
      />
    </TextField>
    <TextField
      class="strength"
      :model-value="sketch.strength"
      :label="t('rosters.fields.strength')"
      @update:model-value="workshop.change({ strength: $event }, 'strength')"
    />
    <RarityPicker
      :model-value="sketch.rarity"
      @update:model-value="workshop.change({ rarity: $event })"
    />
  </div>

  <div class="outcome">
    <FieldProblem :text="problem" />
    <template v-if="!problem">
      <h2>{{ t('rosters.workshop.odds') }}</h2>
      <OddsMeters :odds="oddsOf(plainTerms(monster, workshop.topRoll))" />
    </template>
  </div>

  <DesignerDialog v-if="asking === 'look'" :sketch="sketch" @close="asking = undefined" />
  <MovesDialog v-if="asking === 'moves'" :sketch="sketch" @close="asking = undefined" />
  <DescriptionDialog v-if="asking === 'description'" :sketch="sketch" @close="asking = undefined" />
  <TypeDialog v-if="asking === 'type'" :sketch="sketch" @close="asking = undefined" />
  <EvolutionDialog v-if="asking === 'evolutions'" :sketch="sketch" @close="asking = undefined" />
</template>

<style scoped>
.mirror {
  display: grid;
  grid-template-columns: calc(10.3 * var(--unscaled)) minmax(0, 1fr);
  gap: var(--gap);
  margin-bottom: calc(-0.3 * var(--unscaled));
}

.kin {
  justify-content: center;
  gap: var(--gap-small);
}

.looks {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small);
}

.looks > :not(.remove) {
  flex: auto;
}

h2 {
  margin-bottom: 0.2rem;
  font-size: 1rem;
}

.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap-small) var(--gap);
}

.whole,
.strength:has([aria-expanded='true']) {
  grid-column: span 2;
}

.outcome {
  overflow-wrap: anywhere;
}

@container style(--large-text: true) {
  .mirror {
    align-items: center;
  }
}

@container style(--largest-text: true) {
  .fields > * {
    grid-column: span 2;
  }
}
</style>
