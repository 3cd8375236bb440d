// Rewrites the commonest commands of LaTeX's siunitx, which MathJax lacks, as plain TeX.
var symbols = {
    metre: 'm', meter: 'm', second: 's', gram: 'g', kilogram: 'kg', ampere: 'A', kelvin: 'K', mole: 'mol', candela: 'cd',
    newton: 'N', joule: 'J', watt: 'W', pascal: 'Pa', hertz: 'Hz', coulomb: 'C', volt: 'V', ohm: '\\Omega ', farad: 'F',
    tesla: 'T', weber: 'Wb', henry: 'H', siemens: 'S', radian: 'rad', litre: 'L', liter: 'L', minute: 'min', hour: 'h',
    electronvolt: 'eV', becquerel: 'Bq', decibel: 'dB', bar: 'bar', percent: '\\%', degree: '{}^\\circ ',
    celsius: '{}^\\circ C', degreeCelsius: '{}^\\circ C'
};
var prefixes = {
    femto: 'f', pico: 'p', nano: 'n', micro: '\\mu ', milli: 'm', centi: 'c', deci: 'd', hecto: 'h', kilo: 'k', mega: 'M',
    giga: 'G', tera: 'T'
};
var powers = {squared: 2, cubed: 3};
var leadingPowers = {square: 2, cubic: 3};

// Null unless it is all commands that are known.
function spelledUnit(source) {
    var units = [], prefix = '', power = 1;
    var known = source.replace(/\s/g, '').split('\\').every(function (name, index) {
        if (index === 0) return name === '';
        if (name === 'per') power = -power;
        else if (leadingPowers.hasOwnProperty(name)) power *= leadingPowers[name];
        else if (prefixes.hasOwnProperty(name)) prefix = prefixes[name];
        else if (powers.hasOwnProperty(name) && units.length > 0) units[units.length - 1].power *= powers[name];
        else if (!symbols.hasOwnProperty(name)) return false;
        else {
            units.push({symbol: prefix + symbols[name], power: power});
            prefix = '';
            power = 1;
        }
        return true;
    });
    if (!known) return null;
    return units.map(function (one) {
        return one.power === 1 ? one.symbol : one.symbol + '^{' + one.power + '}';
    }).join('\\,');
}

function unit(source) {
    return '\\mathrm{' + (spelledUnit(source) || source.replace(/[.~]/g, '\\,')) + '}';
}

function number(source) {
    return '{' + source.replace(/\+-/g, '\\pm ').replace(/(\d?)[eE]([-+]?\d+)/g, function (all, digit, exponent) {
        return (digit ? digit + '\\times ' : '') + '10^{' + Number(exponent) + '}';
    }) + '}';
}

var options = '(?:\\[[^\\]]*\\])?', argument = '\\{((?:[^{}]|\\{[^{}]*\\})*)\\}';
var quantities = new RegExp('\\\\(?:SI|qty)' + options + argument + argument, 'g');
var ranges = new RegExp('\\\\(?:SI|qty)range' + options + argument + argument + argument, 'g');
var singles = new RegExp('\\\\(si|unit|num|ang)' + options + argument, 'g');

exports.expand = function (source) {
    if (/\\(def|(re)?newcommand)\s*\{?\\(SI|qty|si|unit|num|ang)\b/.test(source)) return source;
    return source.replace(ranges, '\\num{$1}\\ldots\\SI{$2}{$3}').replace(quantities, function (all, amount, name) {
        return number(amount) + '\\,' + unit(name);
    }).replace(singles, function (all, command, text) {
        if (command === 'ang') return number(text) + '^\\circ ';
        return command === 'num' ? number(text) : unit(text);
    });
};
