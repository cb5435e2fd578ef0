<script setup lang="ts">
import { TEAM_SIZE } from '@game/duel/team'
import type { Opponent, RunView } from '@game/gauntlet/view-types'
import { ArrowLeft, ArrowRight, Swords } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import { formatList, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import ArtImage from '@renderer/art/ArtImage.vue'
import { landmarkArt } from '@renderer/art/trail/gallery'
import { matchupLines } from '@renderer/components/duel/card-words'
import TwistCard from '@renderer/components/duel/TwistCard.vue'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import MemberCard from '../kit/MemberCard.vue'
import { meetingOf } from '../people'
import { stopName } from '../words'
import RunFrame from './RunFrame.vue'

const PLACES = ['0', '1', '2'] as const
const STEPS = [
  { by: -1, icon: ArrowLeft, name: 'earlier' },
  { by: 1, icon: ArrowRight, name: 'later' },
] as const

const { run } = defineProps<{ run: RunView; opponent: Opponent }>()

const gauntlet = useGauntlet()
const messages = useMessages()
const meeting = computed(() => meetingOf(run))
const order = ref(run.team.map((card, member) => ({ card, member })))

async function move(from: number, by: number): Promise<void> {
  const [moved] = order.value.splice(from, 1)
  const pressed = document.activeElement
  if (moved) order.value.splice(from + by, 0, moved)
  const names = order.value.slice(0, TEAM_SIZE).map(({ card }) => card.name)
  messages.announce(t('gauntlet.lineUp.order', { names: formatList(names) }))
  // An element that is moved in the page loses its focus.
  await nextTick()
  if (pressed instanceof HTMLElement) pressed.focus()
}

const fight = () =>
  gauntlet.play({
    type: 'fight',
    lineUp: order.value.slice(0, TEAM_SIZE).map(({ member }) => member),
  })
</script>

<template>
  <RunFrame :run="run" :title="t('gauntlet.lineUp.title')">
    <div class="panel rival" role="group" tabindex="0" aria-labelledby="rival" data-autofocus>
      <div class="face">
        <CharacterPortrait v-if="meeting.duellist" :who="meeting.duellist" expression="sly" />
        <ArtImage v-else :art="landmarkArt('guardian')" />
      </div>
      <div class="facts">
        <div class="row">
          <h2 id="rival">{{ meeting.stop && stopName(meeting.stop) }}</h2>
          <p class="note">{{ t(`gauntlet.map.levels.${opponent.level}`) }}</p>
        </div>
        <ol class="theirs">
          <li v-for="(card, place) in opponent.team" :key="place"><MemberCard :card="card" /></li>
        </ol>
        <div v-if="opponent.twists.length > 0" class="theirs">
          <TwistCard v-for="id in opponent.twists" :id="id" :key="id" />
        </div>
      </div>
    </div>
    <ol class="scrolls ours">
      <li
        v-for="({ card, member }, place) in order"
        :key="member"
        class="panel"
        :class="{ resting: place >= TEAM_SIZE }"
      >
        <div class="place">
          <h2>
            {{
              t(
                PLACES[place]
                  ? `gauntlet.lineUp.places.${PLACES[place]}`
                  : 'gauntlet.lineUp.resting',
              )
            }}
          </h2>
          <GameButton
            v-for="{ by, icon, name } in STEPS"
            :key="name"
            size="small"
            tone="sky"
            :icon="icon"
            :label="t(`gauntlet.lineUp.${name}`, { name: card.name })"
            :waiting="!order[place + by]"
            effect="toggle"
            @click="move(place, by)"
          />
        </div>
        <MemberCard :card="card" form="tall" />
        <template v-for="(line, way) in matchupLines(card, opponent.team)" :key="way"
          ><p v-if="line" class="typed matchup" :class="way">{{ line }}</p></template
        >
      </li>
    </ol>
    <div class="row end">
      <p class="panel stake">{{ t('gauntlet.lineUp.stake', { count: run.lives }) }}</p>
      <GameButton
        tone="sun"
        size="large"
        :icon="Swords"
        command="choice1"
        destructive
        @click="fight"
      >
        {{ t('gauntlet.lineUp.start') }}
      </GameButton>
    </div>
  </RunFrame>
</template>

<style scoped>
.rival {
  --medallion: calc(2.4 * var(--unscaled));

  display: flex;
  flex: none;
  align-items: center;
  gap: var(--gap);
  padding: var(--gap-small) var(--gap) var(--gap);
}

.face {
  flex: none;
  width: calc(5.6 * var(--unscaled));
  overflow: clip;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--coral);
}

.facts {
  display: grid;
  flex: 1;
  gap: 0.2rem;
}

.theirs,
.ours {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
  gap: var(--gap-small);
}

.matchup {
  margin-top: 0.15rem;
  font-size: var(--text-small);
  font-weight: 800;
  line-height: 1.15;
  text-align: center;
}

.good {
  color: var(--text-good);
}

.bad {
  color: var(--text-problem);
}

.ours {
  --face: 5.4;

  flex: 1;
  align-content: safe center;
}

.ours > li {
  padding: var(--gap-small) calc(var(--gap) * 0.7) var(--gap);
}

.resting {
  background: var(--paper-sunk);
}

.place {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  margin-bottom: 0.2rem;
}

.place h2 {
  flex: 1;
  font-size: 1.05rem;
}

.stake {
  flex: 0 1 auto;
  padding: var(--gap-small) var(--gap) calc(var(--gap) * 0.8);
}

@container style(--large-text: true) {
  .face {
    display: none;
  }

  .ours {
    flex: none;
    overflow: visible;
  }
}
</style>
