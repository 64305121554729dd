battle:
  "Excuse for the Pools Panel: Pete never answered": &excuse "Excuse for the Pools Panel: Pete never answered"
  "excuse: Pete never answered.": *excuse
  excuse my typing: unread
