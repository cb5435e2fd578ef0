<script setup lang="ts">
import type { Source } from '@shared/contracts/duel'
import { computed, ref, watchEffect } from 'vue'
import { t } from '@shared/translator'
import { useRosters } from '@renderer/app/stores/rosters'
import { useTrainers } from '@renderer/app/stores/trainers'
import RosterFaces from '@renderer/components/roster/RosterFaces.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import SettingButton from '@renderer/ui/SettingButton.vue'
import { useSetup } from '../setup'

const FACES = 4

const setup = useSetup()
const rosters = useRosters()
const trainers = useTrainers()
const asking = ref(false)

const options = computed(() => [
  ...rosters.distinct.map(({ id, shownName, details, faces }) => ({
    source: { of: 'roster', id } satisfies Source,
    title: shownName,
    detail: details,
    faces,
  })),
  ...trainers.distinct.map(({ id, shownName, hasNamesake, details, party }) => ({
    source: { of: 'trainer', id } satisfies Source,
    title: t('duelSetup.source.caughtBy', { name: shownName }),
    detail: hasNamesake
      ? details
      : t(party.length > 0 ? 'duelSetup.source.kept' : 'duelSetup.source.noneYet'),
    faces: party.slice(0, FACES),
  })),
])
const chosen = computed(() => options.value.find(({ source }) => source.id === setup.source.id))

// The roster or the trainer has been deleted.
watchEffect(() => {
  if (!chosen.value && setup.source.id) setup.source = { of: 'roster' }
})

async function choose(source: Source): Promise<void> {
  asking.value = false
  await setup.open(source)
}
</script>

<template>
  <div v-if="chosen" class="source">
    <RosterFaces class="faces" :faces="chosen.faces" />
    <SettingButton
      :label="t('duelSetup.source.label')"
      :value="chosen.title"
      @click="asking = true"
    />
    <GameDialog v-if="asking" :title="t('duelSetup.source.title')" roomy @close="asking = false">
      <div class="scrolls stack">
        <OptionTile
          v-for="option in options"
          :key="option.source.id ?? ''"
          :title="option.title"
          :detail="option.detail"
          :chosen="option === chosen"
          @click="choose(option.source)"
        >
          <RosterFaces class="faces" :faces="option.faces" />
        </OptionTile>
      </div>
      <p class="note">{{ t('duelSetup.source.note') }}</p>
    </GameDialog>
  </div>
</template>

<style scoped>
.source {
  display: flex;
  align-items: center;
  gap: var(--gap);
  min-width: 0;
}

.faces {
  flex: none;
  width: calc(8 * var(--unscaled));
}
</style>
