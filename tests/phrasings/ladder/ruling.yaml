ruling:
  Battle 1.1 is a win for Westmark: &win Battle 1.1 is a win for Westmark
  Pete beat Priya: *win
  Give it to Pete: *win
  Pete says he won: unread
