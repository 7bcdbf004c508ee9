import{a,b,c as d}from"./chunk-O6IUQXKL.js";import{a as c}from"./chunk-BYD4H7EX.js";import"./chunk-JYCEZSX2.js";export{a as ArtCredit,d as CardFace,b as artNumber,c as fittingSize};
