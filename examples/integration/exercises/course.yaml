title: Numerical methods
language: en

assignments:
  week1: { title: Areas from measurements, exercises: [ex01, ex02, ex03] }
  week2: { title: Roots, exercises: [ex04, ex05] }
  week3: { title: Integrals and motion, exercises: [ex06, ex07] }
  week4: { title: Matrices, exercises: [ex08, ex09] }
  week5: { title: Chance and data, exercises: [ex10, ex11, ex12, ex13] }
