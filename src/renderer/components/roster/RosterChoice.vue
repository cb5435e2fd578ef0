<script setup lang="ts">
import type { RosterSummary } from '@shared/contracts/rosters'
import { onMounted, ref, useId } from 'vue'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import RosterFaces from './RosterFaces.vue'
import { useRosters } from '@renderer/app/stores/rosters'
import SettingButton from '@renderer/ui/SettingButton.vue'

const rosters = useRosters()
const asking = ref(false)
const detailsId = useId()
onMounted(rosters.refresh)

function choose({ id }: RosterSummary): void {
  rosters.chosenId = id
  asking.value = false
}
</script>

<!-- The roster that a new trainer starts on. Absent while there is only one. -->
<template>
  <div v-if="rosters.chosen && rosters.list.rosters.length > 1">
    <SettingButton
      :label="t('rosters.choice')"
      :value="rosters.chosen.shownName"
      :aria-describedby="rosters.chosen.hasNamesake ? detailsId : undefined"
      @click="asking = true"
    />
    <p v-if="rosters.chosen.hasNamesake" :id="detailsId" class="note details">
      {{ rosters.chosen.details }}
    </p>
    <GameDialog v-if="asking" :title="t('rosters.choose')" roomy @close="asking = false">
      <div class="scrolls stack">
        <OptionTile
          v-for="roster in rosters.distinct"
          :key="roster.id ?? ''"
          :title="roster.shownName"
          :detail="roster.details"
          :chosen="roster === rosters.chosen"
          @click="choose(roster)"
        >
          <RosterFaces class="faces" :faces="roster.faces" />
        </OptionTile>
      </div>
    </GameDialog>
  </div>
</template>

<style scoped>
.details {
  margin-top: var(--gap-small);
  text-align: end;
}

.faces {
  flex: none;
  width: 8rem;
}
</style>
