// What runtime/richtext/FormulaEngine.cpp calls. Duktape speaks ES5, so core-js adds what MathJax needs beyond it.
require('core-js/es/symbol');
require('core-js/es/map');
require('core-js/es/set');
require('core-js/es/array');
require('core-js/es/object');
require('core-js/es/string');

var mathjax = require('mathjax-full/js/mathjax.js').mathjax;
var TeX = require('mathjax-full/js/input/tex.js').TeX;
var MathML = require('mathjax-full/js/input/mathml.js').MathML;
var SVG = require('mathjax-full/js/output/svg.js').SVG;
var STATE = require('mathjax-full/js/core/MathItem.js').STATE;
var Serializer = require('mathjax-full/js/core/MmlTree/SerializedMmlVisitor.js').SerializedMmlVisitor;
var adaptor = require('mathjax-full/js/adaptors/liteAdaptor.js').liteAdaptor();
require('mathjax-full/js/handlers/html.js').RegisterHTMLHandler(adaptor);
require('mathjax-full/js/input/tex/ams/AmsConfiguration.js');
require('mathjax-full/js/input/tex/boldsymbol/BoldsymbolConfiguration.js');
require('mathjax-full/js/input/tex/cancel/CancelConfiguration.js');
require('mathjax-full/js/input/tex/color/ColorConfiguration.js');
require('mathjax-full/js/input/tex/configmacros/ConfigMacrosConfiguration.js');
require('mathjax-full/js/input/tex/gensymb/GensymbConfiguration.js');
require('mathjax-full/js/input/tex/mhchem/MhchemConfiguration.js');
require('mathjax-full/js/input/tex/newcommand/NewcommandConfiguration.js');
var units = require('./units.js');

var output = new SVG({fontCache: 'none'});

// From LaTeX's bm and physics, whose own packages would change what other commands mean.
var macros = {
    bm: ['\\boldsymbol{#1}', 1], vb: ['\\mathbf{#1}', 1], dd: '\\mathrm{d}',
    abs: ['\\left|#1\\right|', 1], norm: ['\\left\\|#1\\right\\|', 1],
    dv: ['\\frac{\\mathrm{d}^{#1}#2}{\\mathrm{d}{#3}^{#1}}', 3, ''],
    pdv: ['\\frac{\\partial^{#1}#2}{\\partial{#3}^{#1}}', 3, '']
};

// Each formula is drawn by itself, so an equation is known by its label instead of a number.
function withLabelsShown(source) {
    return source.replace(/\\(label|eqref|ref)\{(?:eqn?[:.-])?([^{}]*)\}/g, function (all, command, name) {
        return (command === 'label' ? '\\qquad' : '') + '\\text{(' + name + ')}';
    });
}

function texDocument() {
    var input = new TeX({
        packages: ['base', 'ams', 'boldsymbol', 'cancel', 'color', 'configmacros', 'gensymb', 'mhchem', 'newcommand'],
        macros: macros,
        formatError: function (jax, error) { throw error; }
    });
    return mathjax.document('', {InputJax: input, OutputJax: output});
}

var tex = texDocument();
var mathml = mathjax.document('', {InputJax: new MathML(), OutputJax: output});

// What one formula defines must not change the next.
function documentFor(source) {
    if (source.indexOf('<math') === 0) return mathml;
    return /\\(def|let|(re)?new|Declare)/.test(source) ? texDocument() : tex;
}

function explaining(convert) {
    return function (source, display) {
        try {
            // A numbered equation would be as wide as a page, so its number follows it instead.
            var narrow = withLabelsShown(units.expand(source)).replace(/\\tag\{([^{}]*)\}/g, '\\qquad\\text{($1)}');
            return convert(documentFor(narrow), narrow, display);
        } catch (error) {
            throw String(error.message || error);
        }
    };
}

exports.toMathMl = explaining(function (page, source, display) {
    return new Serializer().visitTree(page.convert(source, {display: display, end: STATE.CONVERT}));
});

exports.toSvg = explaining(function (page, source, display) {
    return adaptor.innerHTML(page.convert(source, {display: display}));
});
