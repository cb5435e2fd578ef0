<script setup lang="ts">
import { ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { formatList, t, typeName } from '@shared/translator'
import DifficultyChoice from '@renderer/components/DifficultyChoice.vue'
import StageMonster from '@renderer/components/stage/StageMonster.vue'
import SwitchTrainerButton from '@renderer/components/SwitchTrainerButton.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { refusalOf, useAdventure, useWorld } from '../play'

const SPACING = 470

const world = useWorld()
const starters = (useAdventure().value.starters ?? []).map((name) => world.named(name))
const naming = ref<string>()

function choose(name: string): void {
  sound.cry(world.named(name))
  naming.value = name
}

const setOff = (name: string, nickname: string) =>
  refusalOf({ type: 'choose-starter', name, nickname })
</script>

<template>
  <GameScreen scene="village" music="village" :title="t('adventure.starter.title')">
    <template #stage>
      <StageMonster
        v-for="(starter, place) in starters"
        :key="starter.name"
        class="on-stage"
        :monster="starter"
        :x="800 + (place - (starters.length - 1) / 2) * SPACING"
        :y="720"
        :width="400"
      />
    </template>
    <template #tools>
      <SwitchTrainerButton />
    </template>
    <ul class="row centred offers">
      <li v-for="(starter, place) in starters" :key="starter.name" class="panel stack">
        <PortraitFrame class="portrait" :monster="starter" live />
        <MonsterFacts class="facts" :monster="starter" />
        <p v-if="world.strongAgainst(starter.type).length > 0" class="note">
          {{
            t('adventure.starter.strongAgainst', {
              types: formatList(world.strongAgainst(starter.type).map(typeName)),
            })
          }}
        </p>
        <GameButton
          tone="sun"
          :effect="null"
          :data-autofocus="place === 0 || undefined"
          @click="choose(starter.name)"
        >
          {{ t('adventure.starter.choose', { name: starter.name }) }}
        </GameButton>
      </li>
    </ul>
    <NameDialog
      v-if="naming"
      :title="t('adventure.starter.naming', { name: naming })"
      :label="t('ranch.nickname')"
      :confirm-label="t('adventure.starter.go')"
      current=""
      :save="(nickname) => setOff(naming ?? '', nickname)"
      @close="naming = undefined"
    >
      <p class="note">{{ t('adventure.starter.optional') }}</p>
      <template #after>
        <DifficultyChoice class="well">
          <p class="note">{{ t('difficulty.anyTime') }}</p>
        </DifficultyChoice>
      </template>
    </NameDialog>
  </GameScreen>
</template>

<style scoped>
.offers {
  align-items: stretch;
  margin-top: auto;
}

li {
  justify-content: space-between;
  gap: var(--gap-small);
  width: 18rem;
  padding: var(--gap) var(--gap-small) 1rem;
  text-align: center;
}

.portrait.portrait {
  display: none;
}

.facts.facts {
  justify-content: center;
}

li > button {
  margin-inline: var(--gap-small);
}

@container style(--large-text: true) {
  /* The cards would hide the monsters behind them, so each monster steps into its own. */
  .on-stage {
    display: none;
  }

  .portrait.portrait {
    --figure: calc(20 * var(--unscaled) - 5.2rem);
    display: grid;
  }

  .offers {
    flex-wrap: nowrap;
    margin-block: auto;
  }

  li {
    min-width: 0;
    padding: var(--gap-small) var(--gap-small) var(--gap);
  }

  li > button {
    margin-inline: 0;
  }
}
</style>
