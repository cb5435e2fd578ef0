<script setup lang="ts">
import { whatIsLeftOf } from '@game/duel/picking'
import type { Seat } from '@game/duel/position'
import { pickTeam, teamSize } from '@game/duel/team'
import type { NamedTeam } from '@shared/contracts/duel'
import { BookmarkPlus, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatList, refusalText, t } from '@shared/translator'
import RosterFaces from '@renderer/components/roster/RosterFaces.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { useSetup } from '../setup'

const { seat } = defineProps<{ seat: Seat }>()
const emit = defineEmits<{ loaded: [seat: Seat]; close: [] }>()

const setup = useSetup()
const naming = ref(false)
const deleting = ref<string>()

const team = computed(() => setup.teams[seat])
const isFull = computed(() => team.value.length === teamSize(setup.pool))
const rows = computed(() =>
  setup.namedTeams.map((named) => {
    const picked = pickTeam(named.members, setup.pool)
    const problem = picked.ok ? undefined : refusalText(picked.error)
    return { ...named, problem, left: whatIsLeftOf(named.members, setup.pool) }
  }),
)
/** So that a pad can save without spelling anything. */
const freeName = computed(() => {
  const taken = setup.namedTeams.map(({ name }) => name)
  return [...taken, '']
    .map((_, at) => t('duelSetup.named.numbered', { number: at + 1 }))
    .find((name) => !taken.includes(name))
})

function load({ members }: NamedTeam): void {
  setup.setTeam(seat, whatIsLeftOf(members, setup.pool))
  emit('loaded', seat)
  emit('close')
}

async function remove(name: string): Promise<void> {
  await setup.deleteTeam(name)
  deleting.value = undefined
}
</script>

<template>
  <GameDialog :title="t('duelSetup.named.title')" roomy @close="emit('close')">
    <ul v-if="rows.length > 0" class="scrolls stack">
      <li v-for="row in rows" :key="row.name">
        <button class="card-button team" @click="load(row)">
          <RosterFaces :faces="row.left" />
          <span class="words">
            <strong class="typed">{{ row.name }}</strong>
            <span class="typed note">{{ formatList(row.members) }}</span>
            <span v-if="row.problem" class="typed problem">{{ row.problem }}</span>
          </span>
        </button>
        <GameButton
          size="small"
          :icon="Trash2"
          :label="t('duelSetup.named.delete', row)"
          @click="deleting = row.name"
        />
      </li>
    </ul>
    <p v-else class="well">{{ t('duelSetup.named.none') }}</p>
    <p v-if="!isFull" class="note">{{ t('duelSetup.named.unfilled') }}</p>
    <template #actions>
      <GameButton
        tone="sun"
        :icon="BookmarkPlus"
        :waiting="!isFull"
        :data-autofocus="(isFull && rows.length === 0) || undefined"
        @click="naming = true"
      >
        {{ t('duelSetup.named.saveThis') }}
      </GameButton>
      <NameDialog
        v-if="naming"
        :title="t('duelSetup.named.saveThis')"
        :label="t('duelSetup.named.label')"
        :confirm-label="t('duelSetup.named.save')"
        :current="freeName ?? ''"
        :save="(name) => setup.saveTeam(name, team)"
        @close="naming = false"
      />
      <ConfirmDialog
        v-if="deleting !== undefined"
        :title="t('duelSetup.named.deleteQuestion', { name: deleting })"
        :confirm-label="t('duelSetup.named.deleteConfirm')"
        @confirm="remove(deleting)"
        @close="deleting = undefined"
      >
        <p>{{ t('duelSetup.named.deleteText') }}</p>
      </ConfirmDialog>
    </template>
  </GameDialog>
</template>

<style scoped>
ul {
  gap: var(--gap-small);
}

li {
  display: flex;
  align-items: center;
  gap: var(--gap);
}

.team {
  display: grid;
  grid-template-columns: calc(9 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
  padding: 0.3rem;
  border: 0.12rem solid var(--edge);
  background: var(--paper-raised);
  text-align: start;
}

.words {
  display: grid;
  font-size: var(--text-small);
}

strong {
  font: 600 1rem/1.3 var(--font-display);
}
</style>
