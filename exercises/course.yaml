title:
  en: The method of least squares
  ja: 最小二乗法
languages: [en, ja]

# Add your own deadlines, as in `due: 2027-01-10T23:59+09:00` and `late: { percentPerDay: 10 }`.
assignments:
  week1:
    title: { en: Lines and errors, ja: 直線と誤差 }
    exercises: [ex01, ex02, ex03, ex04]
  week2:
    title: { en: Going downhill, ja: 勾配降下法 }
    exercises: [ex05, ex06, ex07, ex08]
  week3:
    title: { en: The exact line, ja: 公式で求める直線 }
    exercises: [ex09, ex10, ex11, ex12]
  week4:
    title: { en: Beyond one line, ja: 直線の先へ }
    exercises: [ex13, ex14, ex15, ex16]
