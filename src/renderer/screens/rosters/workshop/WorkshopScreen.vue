<script setup lang="ts">
import { checkName } from '@game/trainer/name'
import { Pencil, Plus, Printer, Redo2, Save, Undo2 } from '@lucide/vue'
import type { Refusal } from '@shared/contract'
import { useEventListener } from '@vueuse/core'
import { onUnmounted, ref, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import { topLayer } from '@renderer/input/layers'
import { shortcutLetter } from '@renderer/input/keyboard'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import PrintDialog from '../cards/PrintDialog.vue'
import LeaveGuard from '../LeaveGuard.vue'
import AddPictures from '../pictures/AddPictures.vue'
import LostPictures from '../pictures/LostPictures.vue'
import { countText, useRosters } from '@renderer/app/stores/rosters'
import SplitPanels from '../SplitPanels.vue'
import MonsterBench from './MonsterBench.vue'
import MonsterTable from './MonsterTable.vue'
import { check, finish } from './sketch'
import { hasWorkInHand } from './work-in-hand'
import { useWorkshop } from './workshop'

const rosters = useRosters()
const workshop = useWorkshop()
const bench = useTemplateRef('bench')
const naming = ref<'rename' | 'save'>()
const isPrinting = ref(false)

async function save(): Promise<void> {
  if (!workshop.checkFinished()) return
  if (!workshop.rosterId) return void (naming.value = 'save')
  const refusal = await workshop.save(workshop.name)
  if (refusal) useMessages().refuse(refusal)
}

async function rename(typed: string): Promise<Refusal | undefined> {
  const name = checkName(typed)
  if (!name.ok) return name.error
  workshop.rename(name.value)
  return undefined
}

function add(): void {
  workshop.add()
  void bench.value?.focusName()
}

useEventListener('keydown', (event) => {
  if (topLayer.value || event.altKey || !(event.ctrlKey || event.metaKey)) return
  const key = shortcutLetter(event)
  if (key === 's') void save()
  else if (key === 'y' || key === 'z')
    workshop.step(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  else return
  event.preventDefault()
})
onUnmounted(workshop.close)
</script>

<template>
  <GameScreen scene="study" music="study" :title="t('rosters.workshop.title')" back="/rosters">
    <template #tools>
      <GameButton
        :icon="Undo2"
        :waiting="!workshop.canUndo"
        data-repeatable
        @click="workshop.step('undo')"
      >
        {{ t('rosters.workshop.undo') }}
      </GameButton>
      <GameButton
        :icon="Redo2"
        :label="t('rosters.workshop.redo')"
        :waiting="!workshop.canRedo"
        data-repeatable
        @click="workshop.step('redo')"
      />
      <GameButton
        tone="sun"
        :icon="Save"
        :waiting="Boolean(workshop.rosterId) && !workshop.isUnsaved"
        @click="save"
      >
        {{ t('rosters.workshop.save') }}
      </GameButton>
    </template>

    <SplitPanels
      :main-label="t('rosters.workshop.table')"
      :side-label="t('rosters.workshop.bench')"
    >
      <div class="top">
        <div class="title">
          <div class="about">
            <h2 dir="auto">{{ workshop.name }}</h2>
            <p class="note">{{ countText(workshop.sketches.length) }}</p>
          </div>
          <GameButton
            size="small"
            :icon="Pencil"
            :label="t('rosters.workshop.rename')"
            @click="naming = 'rename'"
          />
        </div>
        <AddPictures />
        <GameButton
          class="chore"
          size="small"
          :icon="Printer"
          @click="isPrinting = workshop.checkFinished()"
          >{{ t('cards.title') }}</GameButton
        >
        <GameButton class="chore" size="small" tone="leaf" :icon="Plus" @click="add">{{
          t('rosters.workshop.add')
        }}</GameButton>
      </div>
      <LostPictures />
      <MonsterTable @edit="bench?.focusName()" />
      <template #side>
        <MonsterBench v-if="workshop.chosen" ref="bench" :sketch="workshop.chosen" />
      </template>
    </SplitPanels>

    <NameDialog
      v-if="naming"
      :title="t(`rosters.${naming === 'save' ? 'preview.save' : 'workshop.rename'}`)"
      :label="t('rosters.name')"
      :confirm-label="t('rosters.workshop.confirmName')"
      :current="workshop.name"
      :warn="(name) => rosters.nameWarning(name, workshop.rosterId)"
      :save="naming === 'save' ? workshop.save : rename"
      @close="naming = undefined"
    />
    <PrintDialog
      v-if="isPrinting"
      :name="workshop.name"
      :monsters="finish(workshop.sketches)"
      :chosen="workshop.chosen && check(workshop.chosen).monster.name"
      @close="isPrinting = false"
    />
    <LeaveGuard :unsaved="workshop.isUnsaved || hasWorkInHand" />
  </GameScreen>
</template>

<style scoped>
.top,
.title {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
}

.top {
  flex-wrap: wrap;
}

.title {
  flex: 1 1 100%;
}

.title,
.about {
  min-width: 0;
}

h2 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.chore {
  flex: auto;
}

@container style(--large-text: true) {
  .title,
  .about {
    flex: 1;
  }

  .chore {
    width: 100%;
  }
}
</style>
