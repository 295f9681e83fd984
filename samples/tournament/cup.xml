<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<Tournament dataVersion="201">
  <Players>
    <Player firstName="KataGo" name="v16" rank="3D" rating="2300" club="Kata" country="US" participating="1111" registeringStatus="FIN"/>
    <Player firstName="KataGo" name="v4" rank="2D" rating="2200" club="Kata" country="US" participating="1111" registeringStatus="FIN"/>
    <Player firstName="KataGo" name="v1" rank="1D" rating="2100" club="Kata" country="US" participating="1111" registeringStatus="FIN"/>
    <Player firstName="GNU Go" name="L10" rank="5K" rating="1600" club="GNU" country="SE" participating="1111" registeringStatus="FIN"/>
    <Player firstName="GNU Go" name="L5" rank="7K" rating="1400" club="GNU" country="SE" participating="1111" registeringStatus="FIN"/>
    <Player firstName="GNU Go" name="L1" rank="9K" rating="1200" club="GNU" country="SE" participating="1111" registeringStatus="FIN"/>
  </Players>
  <Games>
    <Game roundNumber="1" tableNumber="1" blackPlayer="L1GNUGO" whitePlayer="V16KATAGO" handicap="0" knownColor="true" result="RESULT_WHITEWINS"/>
    <Game roundNumber="1" tableNumber="2" blackPlayer="V4KATAGO" whitePlayer="L5GNUGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="1" tableNumber="3" blackPlayer="L10GNUGO" whitePlayer="V1KATAGO" handicap="0" knownColor="true" result="RESULT_WHITEWINS"/>
    <Game roundNumber="2" tableNumber="1" blackPlayer="V16KATAGO" whitePlayer="L5GNUGO" handicap="0" knownColor="true" result="RESULT_BLACKWINS"/>
    <Game roundNumber="2" tableNumber="2" blackPlayer="L10GNUGO" whitePlayer="L1GNUGO" handicap="0" knownColor="true" result="RESULT_BLACKWINS"/>
    <Game roundNumber="2" tableNumber="3" blackPlayer="V4KATAGO" whitePlayer="V1KATAGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="3" tableNumber="1" blackPlayer="L10GNUGO" whitePlayer="V16KATAGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="3" tableNumber="2" blackPlayer="L5GNUGO" whitePlayer="V1KATAGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="3" tableNumber="3" blackPlayer="V4KATAGO" whitePlayer="L1GNUGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="4" tableNumber="1" blackPlayer="V16KATAGO" whitePlayer="V1KATAGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="4" tableNumber="2" blackPlayer="V4KATAGO" whitePlayer="L10GNUGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
    <Game roundNumber="4" tableNumber="3" blackPlayer="L5GNUGO" whitePlayer="L1GNUGO" handicap="0" knownColor="true" result="RESULT_UNKNOWN"/>
  </Games>
  <TournamentParameterSet>
    <GeneralParameterSet name="Engine Cup" shortName="cup" location="Lund" beginDate="2026-12-25" endDate="2026-12-25" size="9" komi="6.5" numberOfRounds="4" basicTime="30" complementaryTimeSystem="FISCHER" fischerTime="10" genNBW2ValueBye="2" genNBW2ValueAbsent="0"/>
    <HandicapParameterSet hdCeiling="0"/>
    <PlacementParameterSet>
      <PlacementCriteria>
        <PlacementCriterion number="1" name="NBW"/>
        <PlacementCriterion number="2" name="SOSW"/>
        <PlacementCriterion number="3" name="SOSOSW"/>
        <PlacementCriterion number="4" name="DC"/>
      </PlacementCriteria>
    </PlacementParameterSet>
    <PairingParameterSet/>
  </TournamentParameterSet>
</Tournament>
