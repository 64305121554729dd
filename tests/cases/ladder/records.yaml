cases:
  a general's record has each battle and each win:
    steps:
      - *challenge
      - mail: [{Andy: "result: 1.1 Andy"}, {Bob: confirm}, {Chico: "further: none"}]
        records: {Chico: {Andy: {battles: 1, wins: 1}, Bob: {battles: 1, wins: 0}, Chico: (absent)}}
