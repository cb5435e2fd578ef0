<script setup lang="ts">
import type { AdventureEncounterView } from '@game/adventure/view'
import { cardOf } from '@game/duel/cards'
import { activeOf, isStanding, startSide, type Position } from '@game/duel/position'
import { computed } from 'vue'
import { useGame } from '@renderer/app/stores/game'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt, HEART, SPARKLE } from '@renderer/art/gallery'
import DuelRing from '@renderer/components/duel/DuelRing.vue'
import { MARK } from '@renderer/components/duel/flourishes'
import RingMonster from '@renderer/components/duel/RingMonster.vue'
import EncounterStage from '@renderer/components/encounter/EncounterStage.vue'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'
import { beatStyle } from '@renderer/ui/motion/playback'
import { BERRY } from '../art'
import { formOf } from '../words'
import { REACTIONS, type EncounterScript } from './script'

const REACTION_MS = 600

const { encounter, script, position } = defineProps<{
  encounter: AdventureEncounterView
  script: EncounterScript
  /** Of the tussle, once it is on show. */
  position?: Position
}>()

const game = useGame()
const side = computed(() => {
  const { partner } = encounter
  // Even one that has fainted gets up for a catch.
  if (position && script.phase !== 'caught') return position.sides[0]
  return partner && startSide([cardOf(game.roster, partner.name)])
})
const reaction = computed(() =>
  side.value && isStanding(activeOf(side.value)) && script.reaction
    ? REACTIONS[script.reaction]
    : undefined,
)
const forms = computed(() => [[formOf(encounter.partner ?? {})], [formOf(encounter)]] as const)
/** The ring has the pair between throws, and hands them over for each. */
const isInRing = computed(() => position !== undefined && script.phase === 'waiting')
</script>

<!-- The wild monster has its usual place on a stage of its own, and the partner faces it. -->
<template>
  <div class="boards" :class="{ tussling: position }" aria-hidden="true">
    <div :class="{ offstage: isInRing }">
      <EncounterStage
        :monster="script.monster"
        :phase="script.phase"
        :form="formOf(encounter)"
        :habitat="encounter.habitat"
        :capsule="(state) => capsuleArt(state, script.thrown)"
      />
      <div v-if="side" class="partner">
        <StageActor :x="481" :y="662" :width="0">
          <div class="ring" :style="{ ...beatStyle(REACTION_MS), '--mark': MARK }">
            <RingMonster
              :seat="0"
              :side="side"
              :place="0"
              :form="forms[0][0]"
              :pose="reaction?.pose"
            />
          </div>
        </StageActor>
        <ParticleBurst
          v-if="reaction?.burst"
          :key="script.reaction"
          :art="reaction.burst"
          :x="170"
          :y="400"
          :size="60"
          :count="7"
          :reach="220"
        />
      </div>
    </div>
    <StageActor v-if="position" :class="{ offstage: !isInRing }" :x="481" :y="662" :width="0">
      <div class="ring">
        <DuelRing :position="position" :beat="script.beat" :forms="forms" :outcome="null" />
      </div>
    </StageActor>
    <ParticleBurst
      v-if="encounter.gleaming && script.phase === 'waiting'"
      :art="SPARKLE"
      :x="800"
      :y="500"
      :size="70"
      :reach="320"
    />
    <template v-if="script.isFeeding">
      <StageActor :x="680" :y="700" :width="110"
        ><ArtImage class="berry" :art="BERRY"
      /></StageActor>
      <ParticleBurst :art="HEART" :x="800" :y="480" :size="56" :count="6" :reach="260" />
    </template>
  </div>
</template>

<style scoped>
.boards {
  --unit: min(100cqw / 1080, 100cqh / 450);
  --u: var(--unit);

  position: absolute;
  bottom: calc(-305 * var(--u));
  left: calc(50% - 481 * var(--u));
  isolation: isolate;
}

/* So that a monster in the ring is as large as one on the stage. */
.ring {
  --u: calc(var(--unit) * 460 / 360);
}

.offstage {
  visibility: hidden;
}

.berry {
  animation: pop-in calc(250ms * var(--tempo)) var(--bounce);
}

/* Large text leaves little room, so until a tussle the partner stands close, and smaller. */
@container window (width < 56rem) or (height < 35rem) {
  .boards:not(.tussling) {
    --unit: min(100cqw / 700, 100cqh / 450);

    left: calc(50% - 660 * var(--u));
  }

  .boards:not(.tussling) .partner {
    transform: translate(calc(345 * var(--u)), calc(-118 * var(--u))) scale(0.65);
  }
}
</style>
