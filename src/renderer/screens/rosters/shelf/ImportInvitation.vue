<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { ClipboardPaste, FileSpreadsheet, FolderOpen, Hammer } from '@lucide/vue'
import { useDropZone, useEventListener } from '@vueuse/core'
import { useRouter } from 'vue-router'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { t, typeName } from '@shared/translator'
import { useRosters } from '@renderer/app/stores/rosters'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { usePreview } from '../preview/preview'
import { useWorkshop } from '../workshop/workshop'

const EXAMPLES: readonly Monster[] = [
  { name: 'Mosskin', type: 'Grass', strength: 310, rarity: 1 },
  { name: 'Cinderpaw', type: 'Fire', strength: 480, rarity: 3 },
  { name: 'Puddlehop', type: 'Water', strength: 395, rarity: 2 },
]
const COLUMNS = ['name', 'type', 'strength', 'rarity'] as const

const router = useRouter()
const preview = usePreview()
const rosters = useRosters()
const workshop = useWorkshop()
preview.forgetProblem()

async function showIf(opening: Promise<boolean>): Promise<void> {
  const here = router.currentRoute.value
  // The player may have gone elsewhere while a large file was read.
  if ((await opening) && router.currentRoute.value === here) await router.push('/rosters/preview')
}

const { isOverDropZone } = useDropZone(document.body, (files) => {
  if (files?.[0]) void showIf(preview.openDropped(files[0]))
})

useEventListener(document, 'paste', () => {
  if (!document.querySelector('dialog[open]')) void showIf(preview.openPasted())
})

function create(): void {
  workshop.begin({ name: t('rosters.shelf.copyName'), monsters: [] })
  void router.push('/rosters/workshop')
}
</script>

<template>
  <section class="panel stack scrolls invitation">
    <h2>{{ t('rosters.shelf.invite') }}</h2>
    <p class="note">{{ t('rosters.shelf.how') }}</p>
    <div v-if="!preview.problem" class="example">
      <div class="cast">
        <LivePortrait
          v-for="monster in EXAMPLES"
          :key="monster.name"
          :monster="monster"
          :mood="isOverDropZone ? 'happy' : 'idle'"
        />
      </div>
      <table>
        <thead>
          <tr>
            <th v-for="column in COLUMNS" :key="column">{{ t(`rosters.fields.${column}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="monster in EXAMPLES" :key="monster.name">
            <td translate="no">{{ monster.name }}</td>
            <td>{{ typeName(monster.type) }}</td>
            <td>{{ monster.strength }}</td>
            <td>{{ monster.rarity }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div class="well stack zone" :class="{ over: isOverDropZone }">
      <FieldProblem :text="preview.problem" />
      <p role="status">
        {{
          preview.busy
            ? t('rosters.preview.reading', { file: preview.fileName })
            : t('rosters.shelf.drop')
        }}
      </p>
      <GameButton
        tone="sun"
        size="large"
        :icon="FolderOpen"
        :waiting="preview.busy"
        data-autofocus
        @click="showIf(preview.openChosen())"
      >
        {{ t('rosters.shelf.import') }}
      </GameButton>
      <div class="row ways">
        <GameButton
          size="small"
          :icon="ClipboardPaste"
          :waiting="preview.busy"
          @click="showIf(preview.openPasted())"
        >
          {{ t('rosters.shelf.paste') }}
        </GameButton>
        <GameButton size="small" :icon="FileSpreadsheet" @click="rosters.exportTemplate">
          {{ t('rosters.shelf.template') }}
        </GameButton>
      </div>
    </div>
    <GameButton tone="lilac" :icon="Hammer" @click="create">{{
      t('rosters.shelf.create')
    }}</GameButton>
  </section>
</template>

<style scoped>
.invitation {
  gap: 0.6rem;
}

h2 {
  font-size: var(--text-heading);
}

.cast {
  display: grid;
  grid-template-columns: repeat(3, calc(7 * var(--unscaled)));
  justify-content: center;
  margin: calc(-0.5 * var(--unscaled)) 0 calc(-0.6 * var(--unscaled));
}

table {
  width: 100%;
  overflow: hidden;
  border: 0.12rem solid var(--edge);
  border-spacing: 0;
  border-radius: var(--radius-small);
  background: var(--paper-raised);
  font-size: var(--text-small);
  text-align: start;
}

th {
  background: var(--leaf);
  color: var(--ink);
  text-align: start;
}

th,
td {
  padding: 0.2rem calc(0.6 * var(--unscaled));
}

td {
  border-top: 0.08rem solid var(--shadow);
}

.zone {
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--gap-small);
  border: var(--line) dashed var(--edge);
  overflow-wrap: anywhere;
}

.ways {
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--gap-small);
}

.over {
  border-style: solid;
  background: color-mix(in srgb, var(--leaf) 30%, var(--paper));
}

@container style(--large-text: true) {
  .invitation > * {
    flex-shrink: 0;
  }
}
</style>
