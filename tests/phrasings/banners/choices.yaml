xalt:
  Take marching losses out of the troops rather than the gold: &troops Pay for losses on the march in troops
  losses in troops: *troops
  If I lose anything on the march take it out of the troops: Pay for losses on the march in troops
  Pay the winter losses in troops please.: Pay for losses on the march in troops
vampires:
  raise them as skellies from now on: Raise the dead as skeletons
  Raise nobody this season: &lie Raise none of the dead
  "raise: nothing": *lie
  Let the dead lie: *lie
  Raise none of the dead: *lie
  Don't raise the dead: *lie
  Anything we kill comes back as skeletons: Raise the dead as skeletons
