<script setup lang="ts">
import type { RosterSummary } from '@shared/contracts/rosters'
import { onMounted, ref } from 'vue'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import OptionTile from '@renderer/ui/OptionTile.vue'
import RosterFaces from './RosterFaces.vue'
import { countText, useRosters } from '@renderer/app/stores/rosters'
import SettingButton from '@renderer/ui/SettingButton.vue'

const rosters = useRosters()
const asking = ref(false)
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
      :value="rosters.chosen.name"
      @click="asking = true"
    />
    <GameDialog v-if="asking" :title="t('rosters.choose')" @close="asking = false">
      <div class="scrolls stack">
        <OptionTile
          v-for="roster in rosters.list.rosters"
          :key="roster.id ?? ''"
          :title="roster.name"
          :detail="countText(roster.count)"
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
.faces {
  flex: none;
  width: 8rem;
}
</style>
