var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?g.call(arguments,2):n),b(e,o,r,i,null)}function b(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function x(e){return e.children}function S(e,t){this.props=e,this.context=t,this.__g=0}function C(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&C(e.__,e.__i+1)}function w(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(T)}function T(){try{for(var t,n,s,c,l,u,f,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],f=[],(s=_({constructor:d},n)).__v=n.__v+1,e.vnode&&e.vnode(s),oe(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||C(n),32&n.__u,f),s.__v=n.__v,s.__.__k[s.__i]=s,le(u,s,f),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(T)}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=E(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=oe(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&de(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=te(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function E(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,y=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=b(null,o):h(o)?o=S[a]=b(x,{children:o}):o.constructor===d&&o.__b?o=S[a]=b(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ne(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,y=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(y){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=C(s)),fe(s,s));return r}function te(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=te(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=C(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ne(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function re(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ie(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||re(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||re(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=ae(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ae(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function oe(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,b,w,T,E,te,ne,re,ie,ae,oe,le,de,me,D=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=se(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof D==`function`){h=s.length;try{if(T=n.props,E=(f=D.prototype)&&f.render,te=(f=D.contextType)&&i[f.__c],ne=f?te?te.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(E?n.__c=g=new D(T,ne):(n.__c=g=new S(T,ne),g.constructor=D,g.render=pe),te&&te.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),E&&(g.__s||(g.__s=g.state),D.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,D.getDerivedStateFromProps(T,g.__s)))),y=g.props,b=g.state,g.__v=n,r.__c){if(T!==y&&E&&!D.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(T,ne),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(T,g.__s,ne)){n.__v!=r.__v&&(g.props=T,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=C(r);break e}g.componentWillUpdate&&g.componentWillUpdate(T,g.__s,ne),E&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,b,w)})}else E&&!D.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),E&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ne,g.props=T,g.__P=t,g.__g&=-5,re=e.__r,ie=E?1:25;do g.__g&=-9,re&&re(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--ie);E&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),E&&r.__c&&g.getSnapshotBeforeUpdate&&(w=g.getSnapshotBeforeUpdate(y,b)),ae=f&&f.type===x&&f.key==null?f.props.children:f,T.__P&&(f=c,a=(t=T.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&fe(e,e)}),r.__k=null),c=r.__k&&C(r,0)),c=ee(t,ae,n,r,i,a,o,s,c,l,u),T.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(de=o.indexOf(c||void 0))||(de=o.length);(me=o[de-1])&&me.nodeType==8;)de--;for(;de<o.length;de++)if(me=o[de]){if(o[de]=null,oe){if(me==le)break}else{if(me.nodeType!=8)break;me.data.startsWith(`$s`)&&(le=se(oe=me))}}}if(!oe){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;oe=c}(f=se(oe=n.__c.__z||(n.__c.__z=oe)))?(n.__e=oe,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||ce(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=ue(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function se(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ce(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ce))}function le(t,n,r){for(var i=0;i<r.length;)de(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function ue(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,w=r.props||f,T=n.props,E=n.type;if(E==`svg`?a=`http://www.w3.org/2000/svg`:E==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(E?y.localName==E:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!E)return S.createTextNode(T);t=S.createElementNS(a,E,T.is?T:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(E){if(u=E==`template`&&t.content||t,o=E==`textarea`&&T.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(w={},d=0;d<t.attributes.length;d++)w[(y=t.attributes[d]).name]=y.value;for(d in w)y=w[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in T||d==`value`&&`defaultValue`in T||d==`checked`&&`defaultChecked`in T||ie(t,d,null,y,a);for(d in T)y=T[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||w[d]===y||ie(t,d,y,w[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(E==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(E))&&(a=`http://www.w3.org/1999/xhtml`),ee(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&C(r,0),c,l),o&&o.some(v)),c&&E!=`textarea`||(d=`value`,E==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(E!=`progress`||b)||ie(t,d,b,w[d],a),d=`checked`,x!=null&&x!=t[d]&&ie(t,d,x,w[d],a))}else w===T||c&&t.data==T||(t.data=T);return t}function de(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function fe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||de(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&fe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=se(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function pe(e,t,n){return this.constructor(e,n)}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===d},S.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),w(this)))},S.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),w(this))},S.prototype.render=x,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={};var me,D,he,ge=Object.is,_e=0,et=[],tt=[],O=e,nt=O.__r,rt=O.diffed,it=O.__c,at=O.unmount;function ot(e){var t=me++;O.__h&&O.__h(D,t,_e||e),_e=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function k(e){return _e=1,st(tn,e)}function st(e,t,n){var r,i=ot(2);return i.t=e,i.__c||(i.__=[n?n(t):tn(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ge(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ge(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function ct(e,t){var n=ot(3);!O.__s&&en(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function A(e,t){var n=ot(4);!O.__s&&en(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function j(e){return _e=5,M(function(){return{current:e}},[])}function M(e,t){var n=ot(7);return en(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function lt(e){var t=ot(10),n=k();return t.__=e,D.componentDidCatch||(D.componentDidCatch=function(e,r){t.__&&t.__(e,r),n[1](e)}),[n[0],function(){return n[1]()}]}function ut(){for(var e=ot(11),t=D.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function dt(e){for(var t,n=[],r=function(){try{gt(t)}catch(r){e?O.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=tt.shift();)r();tt=n}function ft(){var e;do for(dt(1);e=et.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(gt),t.__h.some(_t),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(tt.length)}O.__k=dt,O.__r=function(e){nt&&nt(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(gt),n.__h.some(_t)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),D=t,me=0},O.diffed=function(e){rt&&rt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ht(et.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),D=null},O.__c=function(e,t){t.some(function(e){try{e.__h.some(gt),e.__h=e.__h.filter(function(e){return!e.__||_t(e)})}catch(t){e.__h=[function(){throw t}]}}),it&&it(e,t)},O.unmount=function(e){at&&at(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ht(tt.push(r))}else gt(r)}catch(e){t=e}}),r.__H=void 0,t&&O.__e(t,r.__v))};var pt=typeof requestAnimationFrame==`function`;function mt(e){var t=function(){clearTimeout(n),pt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=pt&&requestAnimationFrame(t)}function ht(e){e!=1&&he==O.requestAnimationFrame||((he=O.requestAnimationFrame)||mt)(ft)}function gt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function _t(e){e.__c=e.__()}function en(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ge(t,e[n])})}function tn(e,t){return typeof t==`function`?t(e):t}var nn=Symbol.for(`preact-signals`);function rn(){if(ln>1)ln--;else{var e,t=!1;for((function(){var e=pn;for(pn=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();cn!==void 0;){var n=cn;for(cn=void 0,un++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&gn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(un=0,ln--,t)throw e}}function an(e){if(ln>0)return e();fn=++dn,ln++;try{return e()}finally{rn()}}var on,N=void 0;function sn(e){var t=N,n=on;on=N=void 0;try{return e()}finally{N=t,on=n}}var cn=void 0,ln=0,un=0,dn=0,fn=0,pn=void 0,mn=0;function hn(e){if(N!==void 0){var t=e.n;if(t===void 0||t.t!==N)return t={i:0,S:e,p:N.s,n:void 0,t:N,e:void 0,x:void 0,r:t},N.s!==void 0&&(N.s.n=t),N.s=t,e.n=t,32&N.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=N.s,t.n=void 0,N.s.n=t,N.s=t),t}}function P(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}P.prototype.brand=nn,P.prototype.h=function(){return!0},P.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?sn(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},P.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&sn(function(){var e;(e=t.Z)==null||e.call(t)}))}},P.prototype.subscribe=function(e){var t=this;return sr(function(){var n=t.value;sn(function(){return e(n)})},{name:`sub`})},P.prototype.valueOf=function(){return this.value},P.prototype.toString=function(){return this.value+``},P.prototype.toJSON=function(){return this.value},P.prototype.peek=function(){var e=this;return sn(function(){return e.value})},Object.defineProperty(P.prototype,"value",{get:function(){var e=hn(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(un>100)throw Error(`Cycle detected`);{let e=this;ln!==0&&un===0&&e.l!==fn&&(e.l=fn,pn={S:e,v:e.v,i:e.i,o:pn})}this.v=e,this.i++,mn++,ln++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{rn()}}}});function F(e,t){return new P(e,t)}function gn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function _n(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function er(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function tr(e,t){P.call(this,void 0,t),this.x=e,this.s=void 0,this.g=mn-1,this.f=4}tr.prototype=new P,tr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===mn))return!0;if(this.g=mn,this.f|=1,this.i>0&&!gn(this))return this.f&=-2,!0;var e=N;try{_n(this),N=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return N=e,er(this),this.f&=-2,!0},tr.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}P.prototype.S.call(this,e)},tr.prototype.U=function(e){if(this.t!==void 0&&(P.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},tr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(tr.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=hn(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function nr(e,t){return new tr(e,t)}function rr(e){var t=e.j;if(e.j=void 0,typeof t==`function`){ln++;var n=N;N=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,ir(e),t}finally{N=n,rn()}}}function ir(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,rr(e)}function ar(e){if(N!==this)throw Error(`Out-of-order effect`);er(this),N=e,this.f&=-2;try{8&this.f&&ir(this)}finally{rn()}}function or(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,on&&on.push(this)}or.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},or.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,rr(this),_n(this),ln++;var e=N;return N=this,ar.bind(this,e)},or.prototype.N=function(){2&this.f||(this.f|=2,this.u=cn,cn=this)},or.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ir(this)},or.prototype.dispose=function(){this.d()};function sr(e,t){var n=new or(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var cr,lr,ur,dr=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,fr=[];sr(function(){cr=this.N})();function pr(t,n){e[t]=n.bind(null,e[t]||function(){})}function mr(e){if(ur){var t=ur;ur=void 0,t()}ur=e&&e.S()}function hr(e){var t=this,r=e.data,i=I(r);i.name=`ReactiveDom`,i.value=r;var a=M(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=nr(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=nr(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=sr(function(){if(this.N=ni,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}hr.displayName=`ReactiveTextNode`,Object.defineProperties(P.prototype,{constructor:{configurable:!0,value:y(x,null).constructor},type:{configurable:!0,value:hr},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),pr(`__b`,function(e,t){if(mr(),lr=void 0,typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof P&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),pr(`__r`,function(e,t){if(e(t),t.type!==x){mr();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return sr(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;dr&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),lr=r,mr(n)}}),pr(`__e`,function(e,t,n,r){mr(),lr=void 0,e(t,n,r)}),pr(`diffed`,function(e,t){mr(),lr=void 0;var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=gr(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function gr(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=F(n);return{o:function(e,t){a.value=e,r=t},d:sr(function(){this.N=ni;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}pr(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),pr(`__k`,function(e){return sn(e)}),pr(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),S.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function I(e,t){return M(function(){return F(e,t)},[])}function _r(e,t){var n=j(e);return n.current=e,lr.__$f|=4,M(function(){return nr(function(){return n.current()},t)},[])}var ei=function(e){queueMicrotask(function(){queueMicrotask(e)})};function ti(){an(function(){for(var e;e=fr.shift();)cr.call(e)})}function ni(){fr.push(this)===1&&(e.requestAnimationFrame||ei)(ti)}var ri=`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`,ii=new Map(Object.entries({q:`queen`,n:`knight`,r:`rook`,b:`bishop`,u:`unicorn`,k:`king`,p:`pawn`}));function ai(e){return e===`white`?`black`:`white`}function oi(e,t){let n=t?.fen??e;return{fen:n,turn:n.includes(` w `)?`white`:`black`,check:/[+#]$/.test(t?.san??``),legal:[]}}function si(e){let t=e.split(` `),n=t[1]===`b`;return{isWhite:n,number:Number(t.at(-1))-+!n}}function ci(e,t){let{isWhite:n,number:r}=si(e.fen);return n?`${r}. ${e.san}`:t?`${r}… ${e.san}`:e.san}function li(e,t,n){return{orig:e.from,dest:e.to,brush:t,modifiers:n?{lineWidth:n}:void 0}}function ui(e,t,n){return e.legal.some(e=>e.from===t&&e.to===n&&e.promotes)}var di=class{constructor(e){this.value=e}valueOf(){return this.value}},L=class extends di{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},fi=class extends di{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},pi=class e extends di{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof di)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof di&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},mi=100,hi=`⁨`,gi=`⁩`;function _i(e,t,n){return n===t||n instanceof fi&&t instanceof fi&&n.value===t.value||t instanceof fi&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function ea(e,t,n){return t[n]?la(e,t[n].value):(e.reportError(RangeError(`No default`)),new L)}function ta(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=na(e,i.value):n.push(na(e,i));return{positional:n,named:r}}function na(e,t){switch(t.type){case`str`:return t.value;case`num`:return new fi(t.value,{minimumFractionDigits:t.precision});case`var`:return ra(e,t);case`mesg`:return ia(e,t);case`term`:return aa(e,t);case`func`:return oa(e,t);case`select`:return sa(e,t);default:return new L}}function ra(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new L(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new L(`$${t}`);if(n instanceof di)return n;switch(typeof n){case`string`:return n;case`number`:return new fi(n);case`object`:if(pi.supportsValue(n))return new pi(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new L(`$${t}`)}}function ia(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new L(t);if(n){let i=r.attributes[n];return i?la(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new L(`${t}.${n}`))}return r.value?la(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new L(t))}function aa(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new L(i);if(n){let t=a.attributes[n];if(t){e.params=ta(e,r).named;let n=la(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new L(`${i}.${n}`)}e.params=ta(e,r).named;let o=la(e,a.value);return e.params=null,o}function oa(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new L(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new L(`${t}()`);try{let t=ta(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new L(`${t}()`)}}function sa(e,{selector:t,variants:n,star:r}){let i=na(e,t);if(i instanceof L)return ea(e,n,r);for(let t of n)if(_i(e,i,na(e,t.key)))return la(e,t.value);return ea(e,n,r)}function ca(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new L;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>mi)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${mi}`);r&&n.push(hi),n.push(na(e,i).toString(e)),r&&n.push(gi)}return e.dirty.delete(t),n.join(``)}function la(e,t){return typeof t==`string`?e.bundle._transform(t):ca(e,t)}var ua=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function da(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var fa=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function pa(e,t){let n=e[0];if(n instanceof L)return new L(`NUMBER(${n.valueOf()})`);if(n instanceof fi)return new fi(n.valueOf(),{...n.opts,...da(t,fa)});if(n instanceof pi)return new fi(n.toNumber(),{...da(t,fa)});throw TypeError(`Invalid argument to NUMBER`)}var ma=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function ha(e,t){let n=e[0];if(n instanceof L)return new L(`DATETIME(${n.valueOf()})`);if(n instanceof pi||n instanceof fi)return new pi(n,da(t,ma));throw TypeError(`Invalid argument to DATETIME`)}var ga=new Map;function _a(e){let t=Array.isArray(e)?e.join(` `):e,n=ga.get(t);return n===void 0&&(n=new Map,ga.set(t,n)),n}var eo=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:pa,DATETIME:ha,...t},this._useIsolating=n,this._transform=r,this._intls=_a(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new ua(this,n,t);try{return ca(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new L().toString(r);throw e}}},to=/^(-?[a-zA-Z][\w-]*) *= */gm,no=/\.([a-zA-Z][\w-]*) *= */y,ro=/\*?\[/y,io=/(-?[0-9]+(?:\.([0-9]+))?)/y,ao=/([a-zA-Z][\w-]*)/y,oo=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,so=/^[A-Z][A-Z0-9_-]*$/,co=/([^{}\n\r]+)/y,lo=/([^\\"\n\r]*)/y,uo=/\\([\\"])/y,fo=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,po=/^\n+/,mo=/ +$/,ho=/ *\r?\n/g,go=/( *)$/,_o=/{\s*/y,es=/\s*}/y,ts=/\[\s*/y,ns=/\s*] */y,rs=/\s*\(\s*/y,is=/\s*->\s*/y,as=/\s*:\s*/y,os=/\s*,?\s*/y,ss=/\s+/y,cs=class{constructor(e){this.body=[],to.lastIndex=0;let t=0;for(;;){let n=to.exec(e);if(n===null)break;t=to.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(no);){let t=o(no),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(co)&&(r=o(co)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,po),u([i],i.length)):r?S(r,mo):null}function u(r=[],i){for(;;){if(n(co)){r.push(o(co));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,mo));let c=[];for(let e of r)e instanceof ls&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(_o,SyntaxError);let e=f();if(i(es))return e;if(i(is)){let t=h();return i(es,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(oo)){let[,e,t,n=null]=a(oo);if(e===`$`)return{type:`var`,name:t};if(i(rs)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(so.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(os)}}function m(){let e=f();return e.type===`mesg`&&i(as)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ro);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ts,SyntaxError);let e;return e=n(io)?v():{type:`str`,value:o(ao)},i(ns,SyntaxError),e}function _(){if(n(io))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(io),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(lo),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(uo))return o(uo);if(n(fo)){let[,e,t]=a(fo),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(ss),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new ls(e.replace(ho,`
`),go.exec(e)[1].length)}}},ls=class{constructor(e,t){this.value=e,this.length=t}},us=RegExp(`^([a-z]{2,3}|\\*)(?:-([a-z]{4}|\\*))?(?:-([a-z]{2}|\\*))?(?:-(([0-9][a-z0-9]{3}|[a-z0-9]{5,8})|\\*))?$`,`i`),ds=class{constructor(e){let t=us.exec(e.replace(/_/g,`-`));if(!t){this.isWellFormed=!1;return}let[,n,r,i,a]=t;n&&(this.language=n.toLowerCase()),r&&(this.script=r[0].toUpperCase()+r.slice(1)),i&&(this.region=i.toUpperCase()),this.variant=a,this.isWellFormed=!0}isEqual(e){return this.language===e.language&&this.script===e.script&&this.region===e.region&&this.variant===e.variant}matches(e,t=!1,n=!1){return(this.language===e.language||t&&this.language===void 0||n&&e.language===void 0)&&(this.script===e.script||t&&this.script===void 0||n&&e.script===void 0)&&(this.region===e.region||t&&this.region===void 0||n&&e.region===void 0)&&(this.variant===e.variant||t&&this.variant===void 0||n&&e.variant===void 0)}toString(){return[this.language,this.script,this.region,this.variant].filter(e=>e!==void 0).join(`-`)}clearVariants(){this.variant=void 0}clearRegion(){this.region=void 0}addLikelySubtags(){let e=ms(this.toString().toLowerCase());return e?(this.language=e.language,this.script=e.script,this.region=e.region,this.variant=e.variant,!0):!1}},fs={ar:`ar-arab-eg`,"az-arab":`az-arab-ir`,"az-ir":`az-arab-ir`,be:`be-cyrl-by`,da:`da-latn-dk`,el:`el-grek-gr`,en:`en-latn-us`,fa:`fa-arab-ir`,ja:`ja-jpan-jp`,ko:`ko-kore-kr`,pt:`pt-latn-br`,sr:`sr-cyrl-rs`,"sr-ru":`sr-latn-ru`,sv:`sv-latn-se`,ta:`ta-taml-in`,uk:`uk-cyrl-ua`,zh:`zh-hans-cn`,"zh-hant":`zh-hant-tw`,"zh-hk":`zh-hant-hk`,"zh-mo":`zh-hant-mo`,"zh-tw":`zh-hant-tw`,"zh-gb":`zh-hant-gb`,"zh-us":`zh-hant-us`},ps=[`az`,`bg`,`cs`,`de`,`es`,`fi`,`fr`,`hu`,`it`,`lt`,`lv`,`nl`,`pl`,`ro`,`ru`];function ms(e){if(Object.prototype.hasOwnProperty.call(fs,e))return new ds(fs[e]);let t=new ds(e);return t.language&&ps.includes(t.language)?(t.region=t.language.toUpperCase(),t):null}function hs(e,t,n){let r=new Set,i=new Map;for(let e of t)new ds(e).isWellFormed&&i.set(e,new ds(e));e:for(let t of e){let e=t.toLowerCase(),a=new ds(e);if(a.language!==void 0){for(let t of i.keys())if(e===t.toLowerCase()){if(r.add(t),i.delete(t),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearVariants();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.clearRegion(),a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearRegion();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}}return Array.from(r)}function gs(e,t,{strategy:n=`filtering`,defaultLocale:r}={}){let i=hs(Array.from(e??[]).map(String),Array.from(t??[]).map(String),n);if(n===`lookup`){if(r===void 0)throw Error("defaultLocale cannot be undefined for strategy `lookup`");i.length===0&&i.push(r)}else r&&!i.includes(r)&&i.push(r);return i}var _s=3456e4;function ec(e,t=()=>localStorage){try{return JSON.parse(t().getItem(`ferz.${e}`)??`null`)}catch{return null}}function tc(e,t){let n=RegExp(`(?:^|; )ferz-${e}=([^;]*)`).exec(document.cookie)?.[1]??String(ec(e)),r=F(t.find(e=>e===n)??t[0]);return sr(()=>void(document.cookie=`ferz-${e}=${r.value}; max-age=${_s}; path=/; samesite=strict`)),location.protocol===`file:`&&sr(()=>function(e,t){try{localStorage.setItem(`ferz.${e}`,JSON.stringify(t))}catch{}}(e,r.value)),r}var nc=[`auto`,`light`,`dark`],rc=tc(`theme`,nc),ic=tc(`sound`,[`true`,`false`]);sr(()=>void(document.documentElement.dataset.theme=rc.value));var ac=F({}),oc={en:`English`,es:`Español`,de:`Deutsch`,fr:`Français`,ru:`Русский`},sc=Object.keys(oc),cc=tc(`language`,[`auto`,...sc]),lc=nr(()=>gs(cc.value===`auto`?navigator.languages:[cc.value],sc,{defaultLocale:`en`,strategy:`lookup`})[0]??`en`);sr(()=>void(document.documentElement.lang=lc.value));var uc=e=>typeof e==`string`?e:``;function dc([e],{form:t}){let n=pc.value.getMessage(`word-${uc(e)}`),r=n?.attributes[uc(t)]??n?.value;return r?pc.value.formatPattern(r):uc(e)}function fc([e]){return uc(e).replace(/^./u,e=>e.toUpperCase())}var pc=nr(()=>{let e=new eo(lc.value,{useIsolating:!1,functions:{WORD:dc,CAPITAL:fc}});for(let[t,n]of Object.entries(ac.value))t.includes(`/messages/${lc.value}/`)&&e.addResource(new cs(n));return e});function R(e,t={}){let n=pc.value.getMessage(e)?.value,r=Object.entries(t).map(([e,t=``])=>[e,typeof t==`object`?z(t):t]),i=n?[]:[Error(`no such message`)],a=n?pc.value.formatPattern(n,Object.fromEntries(r),i):e;for(let t of i)console.error(`Catalogue: ${e}: ${t.message}`);return a}function z({id:e,args:t}){return R(e,t)}function mc(e){return typeof e==`object`&&!!e&&`id`in e&&`args`in e}var hc=new Map([[`You`,`shell-you`],[`White`,`word-white`],[`Black`,`word-black`]]);function gc(e){let t=hc.get(e);return t?R(t):e}function _c(e){return!e||[`?`,`Casual game`,`Engine game`].includes(e)?``:e}function el({white:e,black:t}){return/[^?]/.test(e+t)?[e,t].map(e=>gc(e)||`?`).join(` – `):``}function tl(e){return el(e)||e.name||e.preview||R(`analysis-untitled`)}function nl(e){return e===`*`?``:e.replaceAll(`1/2`,`½`).replace(`-`,`–`)}function rl(){return navigator.languages.find(e=>e.startsWith(`${lc.value}-`))??lc.value}function il(e){let[,t,n,r]=/^(\d{4})\.(?:(\d\d)|\?\?)\.(?:(\d\d)|\?\?)$/.exec(e)??[],i=new Date(`${t}-${n??`01`}-${r??`01`}T12:00`);return!t||i.getMonth()+1!==Number(n??1)?/\d/.test(e)?e:``:i.toLocaleDateString(rl(),{year:`numeric`,month:n?`short`:void 0,day:n&&r?`numeric`:void 0})}var al=500,ol=F(`open`),sl;function cl(){return new Promise(e=>setTimeout(e,al))}async function ll(){for(let e=!1;;e=!0){let t=await fetch(`/index.html`,{method:`HEAD`}).catch(()=>void 0);if(ol.value=t?.ok?`open`:t?.status===403?`locked`:`lost`,t?.ok)return e;await cl()}}function ul(){return sl??=ll().finally(()=>sl=void 0)}var dl={id:`shell-not-sent`,args:{}},fl=class extends Error{reason;status;constructor(e,t=0){super(e.id),this.reason=e,this.status=t}};async function pl(e,t){for(let n=!1;;n=!0){let r=await fetch(e,t).catch(()=>void 0);if(r&&r.status!==403)return r;if(!await ul()&&n)throw new fl(dl)}}async function B(e,t,n=t===void 0?`GET`:`POST`){let r=t===void 0||t instanceof Blob?{method:n,body:t}:{method:n,body:JSON.stringify(t),headers:{"content-type":`application/json`}},i=await pl(`/api/${e}`,r),a=await i.json().catch(()=>void 0);if(i.ok&&a!==void 0)return a;throw new fl(mc(a)?a:dl,i.status)}function ml(e,t){let n={method:`POST`,body:JSON.stringify(t),headers:{"content-type":`application/json`},keepalive:!0};fetch(`/api/${e}`,n).catch(()=>void 0)}function hl(e,t){let n=I(0),r=I({}),i=JSON.stringify([e,t,n.value]);return ct(()=>{let n=e!==void 0;return e!==void 0&&B(e,t).then(e=>n&&(r.value={question:i,answer:e}),e=>n&&(r.value={question:i,error:e})),()=>void(n=!1)},[i]),{...r.value,isFresh:r.value.question===i,refresh:()=>void n.value++}}function gl({key:e,code:t,ctrlKey:n,metaKey:r,shiftKey:i}){let a=/^[^\0-\x7f]$/.test(e)&&t.startsWith(`Key`)?t.slice(-1):e,o=a.length===1?a.toLowerCase():a;return n||r?`mod+${i?`shift+`:``}${o}`:o}function V(e){let t=j(e);t.current=e,A(()=>{let e=e=>{let n=!e.altKey&&!e.defaultPrevented&&!(e.target instanceof Element&&e.target.closest(`input:not([type=checkbox]), textarea, select, dialog`)!==null)&&t.current[gl(e)];n&&(e.preventDefault(),n())};return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[])}function _l(e){let[t=``,n]=location.hash.replace(/^#\/?/,``).split(`?`),[r=``,...i]=t.split(`/`);return{number:e,name:r||`play`,path:i,query:new URLSearchParams(n)}}var eu=F(_l(0));function tu(){eu.value=_l(eu.value.number+1),scrollTo(0,0)}addEventListener(`hashchange`,tu);function nu(e,t=null){history[location.hash===`#/${e}`?`replaceState`:`pushState`](t,``,`#/${e}`),tu()}function ru(e){history.replaceState(null,``,`#/${e}`)}function iu(e){ru(e),tu()}function H(e){ct(()=>void(document.title=`${e} · Ferz`),[e])}var au=Symbol.for(`pv`),ou=0;function U(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:au,__v:--ou,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var su={first:`M6 5v14M18 5l-7 7 7 7`,previous:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,last:`M18 5v14M6 5l7 7-7 7`,flip:`M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4`,undo:`M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3`,redo:`M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3`,hint:`M10 21h4M9 17h6v-2.5a6 6 0 1 0-6 0z`,hurry:`M4 6l7 6-7 6zM13 6l7 6-7 6z`,draw:`M5 9h14M5 15h14`,resign:`M6 21V4M6 5h13l-3 4 3 4H6`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13`,comment:`M4 5h16v11H10l-4 4v-4H4z`,book:`M12 7v13M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2`,promote:`M5 4h14M12 20V9M7 13l5-5 5 5`,pencil:`M4 20l1-5L16 4l4 4L9 19zM13 7l4 4`,hand:`M6 3l12 9-5.5 1.5L10 19z`,settings:`M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z`,close:`M6 6l12 12M18 6L6 18`};function cu({name:e}){return U(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:U(`path`,{d:su[e]})})}function W({onClick:e,repeats:t,...n}){return U(`button`,{type:`button`,...n,onClick:n=>void((t||n.detail<2)&&e())})}function lu({icon:e,label:t,...n}){return U(W,{class:`quiet`,title:t,"aria-label":t,...n,children:U(cu,{name:e})})}function G({icon:e,label:t,...n}){return U(W,{class:`action`,title:t,...n,children:[U(cu,{name:e}),U(`span`,{children:t})]})}function uu({label:e,onFile:t}){let n=j(null),r=e=>{let n=e.files?.[0];e.value=``,n&&t(n)};return U(x,{children:[U(W,{onClick:()=>n.current?.click(),children:e}),U(`input`,{ref:n,type:`file`,hidden:!0,onChange:e=>r(e.currentTarget)})]})}function du(e){return e instanceof fl?z(e.reason):mc(e)?z(e):(console.error(`Unexpected:`,e),R(`shell-unexpected`))}function K({error:e}){return e?U(`p`,{class:`problem`,role:`alert`,children:du(e)}):null}function fu({error:e,children:t}){return H(R(`shell-error`)),U(`section`,{class:`card narrow`,children:[U(`h1`,{children:R(`shell-error`)}),U(`p`,{role:`alert`,children:du(e)}),U(`div`,{class:`row`,children:[t,U(`a`,{class:`button`,href:`#/play`,children:R(`shell-new-game`)}),U(`a`,{class:`button`,href:`#/games`,children:R(`shell-games`)})]})]})}function pu({error:e}){return e?U(fu,{error:e}):U(`p`,{class:`pending`,children:R(`shell-loading`)})}var mu={move:[[210,0,.07],[520,0,.025]],capture:[[320,0,.05],[900,0,.03],[170,.045,.09]],check:[[210,0,.07],[740,.03,.2]],refused:[[150,0,.09],[125,.1,.14]],end:[[440,0,.3],[330,.16,.5]],success:[[523,0,.2],[659,.1,.2],[784,.2,.45]]},hu=.3,gu;function _u(e){if(ic.peek()!==`false`&&navigator.userActivation?.hasBeenActive){gu??=new AudioContext;for(let[t,n,r]of mu[e]){let e=gu.currentTime+n,[i,a]=[new OscillatorNode(gu,{type:`triangle`,frequency:t}),new GainNode(gu)];a.gain.setValueAtTime(hu,e).exponentialRampToValueAtTime(.001,e+r),i.connect(a).connect(gu.destination),i.start(e),i.stop(e+r)}}}function ed(e){_u(/[+#]/.test(e)?`check`:e.includes(`x`)?`capture`:`move`)}var td=[`first`,`previous`,`next`,`last`];function nd(e,t,n){return{first:0,previous:Math.max(0,t-1),next:Math.min(n,t+1),last:n}[e]}function rd({onJump:e,onFlip:t}){return V({Home:()=>e(`first`),ArrowLeft:()=>e(`previous`),ArrowRight:()=>e(`next`),End:()=>e(`last`),f:t}),U(`div`,{class:`stepper`,children:[U(lu,{icon:`flip`,label:R(`board-flip`),repeats:!0,onClick:t}),td.map(t=>U(lu,{icon:t,label:R(`board-${t}`),repeats:!0,onClick:()=>e(t)},t))]})}function q(...e){return e.filter(Boolean).join(` `)}function id(e,t,n=`application/x-chess-pgn`){let r=URL.createObjectURL(new Blob([t],{type:n}));Object.assign(document.createElement(`a`),{href:r,download:e}).click(),URL.revokeObjectURL(r)}function ad(e,t){if(!e||!t)return;let[n,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];(r.top<n.top||r.bottom>n.bottom)&&(e.scrollTop+=r.top-n.top-(n.height-r.height)/2),(r.left<n.left||r.right>n.right)&&(e.scrollLeft+=r.left-n.left-(n.width-r.width)/2)}function od({title:e,class:t,variant:n,stage:r,below:i,children:a}){return U(`div`,{class:q(`table`,t),"data-variant":n,children:[e&&U(`h1`,{class:`unseen`,children:e}),U(`div`,{class:`stage`,children:r}),U(`div`,{class:`panel`,children:a}),i&&U(`div`,{class:`below`,children:i})]})}var sd=6e3,cd=15e3,ld=F([]),ud=0;function dd(e,t){let n=ld.peek().filter(t=>t.undo??t.text!==e),r={key:ud++,text:e,undo:t};return ld.value=[...n,r].slice(-3),()=>fd(r)}addEventListener(`unhandledrejection`,e=>{e.preventDefault(),dd(du(e.reason))});function fd(e){ld.value=ld.value.filter(t=>t!==e)}function pd(e){return fd(e),e.undo?.()}function md({shown:e}){let t=j(null);return ct(()=>{let n=setInterval(()=>t.current?.matches(`:hover, :focus-within`)||fd(e),e.undo?cd:sd);return()=>clearInterval(n)},[]),U(`div`,{class:`toast`,ref:t,children:[U(`span`,{children:e.text}),e.undo&&U(W,{onClick:()=>pd(e),children:R(`shell-undo`)}),U(lu,{icon:`close`,label:R(`shell-close`),onClick:()=>fd(e)})]})}function hd({shown:e}){return V({"mod+z":()=>pd(e)}),null}function gd(){let e=ld.value.findLast(e=>e.undo);return U(`div`,{class:`toasts`,"aria-live":`polite`,children:[ld.value.map(e=>U(md,{shown:e},e.key)),e&&U(hd,{shown:e},`undo ${e.key}`)]})}function _d({title:e,onClose:t,children:n}){let r=j(null);return A(()=>{let e=document.activeElement;return r.current?.showModal(),()=>queueMicrotask(()=>e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),U(`dialog`,{ref:r,"aria-label":e,onClose:()=>void t(),children:[U(`h2`,{children:e}),n]})}function ef(){let e=I();return{error:e.value,attempt:t=>t().then(()=>e.value=void 0,t=>e.value=t)}}var tf=F();function nf(e){tf.peek()?.resolve(e),tf.value=void 0}eu.subscribe(()=>nf(!1));function rf(e,t){return nf(!1),new Promise(n=>tf.value={question:e,yes:t,resolve:n})}function af(){return tf.value?U(_d,{title:tf.value.question,onClose:()=>nf(!1),children:U(`div`,{class:`row end`,children:[U(W,{onClick:()=>nf(!1),children:R(`shell-cancel`)}),U(W,{class:`danger`,onClick:()=>nf(!0),children:tf.value.yes})]})}):null}var of=.15;function sf({results:[e,t,n]}){let r=R(`explorer-results`,{white:e,draws:t,black:n}),i=e=>e>=of&&e.toLocaleString(lc.value,{style:`percent`});return U(`span`,{class:`results`,role:`img`,"aria-label":r,title:r,children:[e,t,n].map((r,a)=>U(`span`,{style:{flexGrow:String(r)},children:i(r/(e+t+n))},a))})}function cf({session:e}){let[t,{game:n,revision:r}]=[e.here.value,e.board.value],i=t&&new URLSearchParams({fen:t.board.fen}).toString(),{answer:a,error:o,isFresh:s}=hl(i&&`explorer?${i}&revision=${n?r:0}`),c=s?a:void 0;return U(`section`,{class:`drawer explorer`,"aria-label":R(`explorer-title`),"aria-busy":!s,children:[s&&U(K,{error:o}),c?.length===0&&U(`p`,{class:`faint`,children:R(`explorer-none`)}),c?.map(({move:n,games:r,results:i})=>U(W,{class:`continuation`,onClick:()=>e.play([n.uci],t?.key),children:[U(`span`,{children:n.san}),U(`span`,{class:`faint`,children:R(`games-count`,{count:r})}),U(sf,{results:i})]},n.uci)),!!c?.length&&U(`a`,{href:`#/games?${i??``}`,children:R(`explorer-list`)})]})}var lf=[[1,2,3,4,5,6,7,22],[10,13,14,15,16,17,18,19],[146,32,36,40,132,138,44,140]],uf={1:`!`,2:`?`,3:`!!`,4:`??`,5:`!?`,6:`?!`,7:`□`,22:`⊙`,10:`=`,13:`∞`,14:`+=`,15:`=+`,16:`±`,17:`∓`,18:`+−`,19:`−+`,146:`N`,32:`↑↑`,36:`↑`,40:`→`,132:`⇆`,138:`⊕`,44:`=∞`,140:`∆`},df={8:7,11:10,12:10,20:18,21:19,23:22,33:32,37:36,41:40,45:44,133:132,139:138},ff={1:`#2e7d32`,2:`#c77700`,3:`#00796b`,4:`#c62828`,5:`#ad3b9b`,6:`#2f78b5`};function pf(e){return uf[df[e]??e]??`$${e}`}function mf(e){let t=df[e]??e;return t in uf?R(`glyph-${t}`):pf(e)}function hf({notes:e}){return(e?.glyphs??[]).map(e=>(e in ff?``:`\xA0`)+pf(e)).join(``)}var gf=40;function _f(e,t){return e.get(t?.children[0]??``)}function ep(e,t){return e.get(t?.parent??``)?.children??[]}function tp(e,t){for(let n=e.get(t);n?.parent;n=e.get(n.parent))if(ep(e,n)[0]!==n.key)return!0;return!1}function np(e,t){let n=[t];for(let t of n)n.push(...e.get(t)?.children??[]);return n.length}function rp(e){let t=[],n=(e,t,n)=>e?[{key:e.key,depth:t,opens:n,nodes:[e]}]:[],r=n(_f(e,e.get(`0`)),0);for(let i=r.pop();i;i=r.pop()){t.push(i);for(let t=i.nodes[0];t;){let a=ep(e,t),o=_f(e,t),s=a.length>1&&a[0]===t.key,c=i.nodes.length>=gf&&!si(t.move?.fen??``).isWhite;if(!s&&!c)(t=o)&&i.nodes.push(t);else{r.push(...n(o,i.depth));for(let o of s?a.slice(1).reverse():[]){let a=t.notes?.afterwords.find(([e])=>e===o)?.[1];a&&r.push({key:`after ${o}`,depth:i.depth,nodes:[],afterword:a}),r.push(...n(e.get(o),i.depth+1,!0))}break}}}return t}function ip(e){let t=[];for(let n of rp(e)){let e=t.at(-1);!e||n.key.endsWith(`0`)||n.nodes.length>=gf?t.push([n]):e.push(n)}return t}var ap=6;function op(e){return e?[U(`span`,{class:`comment`,children:e})]:[]}function sp(e,t,n){return U(`button`,{type:`button`,class:q(`move`,n,!!e.notes?.drawings.length&&`drawn`),value:e.key,tabIndex:-1,children:t+hf(e)})}function cp({nodes:e,depth:t,afterword:n}){let r=(n,r)=>{if(!n.move)return[];let{isWhite:i,number:a}=si(n.move.fen),o=r===0||!!e[r-1]?.notes?.comment,s=[...i||o?[U(`span`,{class:`number`,children:a})]:[],sp(n,n.move.san,i?`first`:`second`)];return[...op(n.notes?.preface),...t===0?s:[sp(n,ci(n.move,o))],...op(n.notes?.comment)]};return[...op(n),...e.flatMap(r)]}function lp(e){return U(`div`,{class:q(e.depth===0?`main-line`:`variation`,e.opens&&`opens`),style:{"--depth":Math.min(e.depth,ap)},children:cp(e)},e.key)}function up({runs:e}){let t=[];for(let{depth:n,opens:r,afterword:i,nodes:a}of e)t.push(n,r,i,...a);return M(()=>U(`div`,{children:e.map(lp)}),t)}function dp({session:e,onMenu:t}){let n=j(null),r=_r(()=>ip(e.nodes.value).map(e=>U(up,{runs:e},e[0]?.key))).value,i=e.key.value;A(()=>{let e=n.current?.querySelector(`[value="${i}"]`);return e?.classList.add(`current`),ad(n.current,e??n.current?.firstElementChild),()=>e?.classList.remove(`current`)},[i,r]),A(()=>{let e=new ResizeObserver(()=>ad(n.current,n.current?.querySelector(`.current`)));return n.current&&e.observe(n.current),()=>e.disconnect()},[]);let a=({target:t})=>t instanceof HTMLButtonElement&&e.visit(t.value),o=e=>{(e.target instanceof HTMLButtonElement||e.target===n.current)&&(e.preventDefault(),a(e),t())},s=e.nodes.value.get(`0`)?.notes?.comment;return U(x,{children:[U(`div`,{ref:n,class:`notation`,role:`group`,"aria-label":R(`board-moves`),tabIndex:0,onClick:a,onContextMenu:o,children:[s&&U(`div`,{class:`main-line`,children:op(s)}),r.length>0?r:U(`p`,{class:`faint`,children:R(`analysis-empty`)})]}),U(`p`,{class:`unseen`,"aria-live":`polite`,children:function(e){let t=e?.notes?.glyphs.map(mf)??[];return[e?.move?ci(e.move,!0):R(`board-first`),...t,e?.notes?.comment].filter(Boolean).join(`, `)}(e.node.value)})]})}var fp=500,pp=2e4;function mp({session:e,node:t,side:n,saved:r,label:i}){let a=j(null),o=j({was:r,text:r,timer:0}).current,s=()=>{let{was:e,text:t,timer:r}=o;return clearTimeout(r),o.was=t,t===e?void 0:{kind:`comment`,side:n,was:e,text:t}},c=()=>{let[n,r]=[o.was,s()];r&&e.edit(r,t).catch(e=>{throw o.was=n,e})},l=e=>{clearTimeout(o.timer),Object.assign(o,{text:e,timer:setTimeout(c,fp)})};return A(()=>{document.activeElement===a.current||o.text!==o.was||e.unsaved.peek()>0||(o.was=o.text=r),a.current&&a.current.value!==o.text&&(a.current.value=o.text)},[r,e.unsaved.value]),A(()=>{let n=()=>{let n=s();n&&e.editOnLeaving(n,t)};return addEventListener(`pagehide`,n),()=>{removeEventListener(`pagehide`,n),c()}},[]),U(`textarea`,{ref:a,rows:2,maxLength:Math.max(pp,r.length),"aria-label":i,placeholder:i,onInput:e=>l(e.currentTarget.value),onBlur:c,onKeyDown:e=>e.key===`Escape`&&e.currentTarget.closest(`.notes`)?.focus()})}function hp({session:e}){let t=e.node.value;if(!t)return null;let{key:n,move:r,notes:i}=t,{glyphs:a=[],preface:o=``,comment:s=``,afterwords:c=[]}=i??{},l=r?ci(r,!0):``,u=[s,...c.map(([,e])=>e)].filter(Boolean).join(` `),d=[...new Set([...r?lf.flat():[],...a])];return U(`section`,{class:`drawer notes`,"aria-label":R(`analysis-notes`),tabIndex:-1,children:[o&&U(mp,{session:e,node:n,side:`before`,saved:o,label:R(`analysis-comment-before`,{move:l})},`before ${n}`),U(mp,{session:e,node:n,side:`after`,saved:u,label:r?R(`analysis-comment-on`,{move:l}):R(`analysis-comment-start`)},n),U(`div`,{class:`glyphs`,children:d.map(t=>U(W,{title:mf(t),"aria-label":mf(t),"aria-pressed":a.includes(t),onClick:()=>e.edit({kind:`glyph`,glyph:t,on:!a.includes(t)}),children:pf(t)},t))})]})}var gp=F();eu.subscribe(()=>gp.value=void 0);function _p({id:e,game:t}){return t===null?`analysis?board=${e}`:`analysis/${t}`}async function em(e){nu(_p(await B(`boards`,{from:e})))}async function tm(e){e.leave(),await e.settled(),await em({copyOf:e.board.peek().id})}async function nm(e){let t=await B(`read`,e),[n,r]=t.games;r?gp.value=t:n&&await em({pgn:n.pgn}),!r&&t.problems[0]&&dd(z(t.problems[0]))}function rm(){if(!gp.value)return null;let{games:e,total:t,problems:n}=gp.value,r=()=>gp.value=void 0;return U(_d,{title:R(`analysis-which-game`),onClose:r,children:[t>e.length&&U(`p`,{class:`faint`,children:R(`analysis-first-games`,{shown:e.length,total:t})}),U(K,{error:n[0]}),U(`div`,{class:`choices`,children:e.map(({title:e,result:t,date:n,pgn:i},a)=>U(W,{onClick:()=>(r(),em({pgn:i})),children:[tl(e),nl(t),il(n)].filter(Boolean).join(` · `)},a))}),U(`div`,{class:`row end`,children:U(W,{onClick:r,children:R(`shell-cancel`)})})]})}function im({onClose:e}){let t=j(null),{error:n,attempt:r}=ef(),i=t=>r(()=>nm(t).then(e));return U(_d,{title:R(`analysis-open-title`),onClose:e,children:[U(`textarea`,{ref:t,rows:8,spellcheck:!1,"aria-label":R(`analysis-paste`),placeholder:R(`analysis-paste`)}),U(K,{error:n}),U(`div`,{class:`row end`,children:[U(uu,{label:R(`analysis-choose-file`),onFile:i}),U(W,{onClick:e,children:R(`shell-cancel`)}),U(W,{class:`primary`,onClick:()=>i(new Blob([t.current?.value??``])),children:R(`analysis-open`)})]})]})}var am=[`3`,`1`,`2`,`5`,`256`],om=tc(`engine`,[`true`,`false`]),sm=tc(`lines`,am),cm=tc(`explorer`,[`false`,`true`]);async function lm(e){return!e.board.peek().isPlayed||(await rf(R(`analysis-played`),R(`analysis-make-copy`))&&await tm(e),!1)}function um({session:e}){let[t,n,r]=[I(!1),I(!1),I()],[{canUndo:i,canRedo:a,revision:o},s,c,l]=[e.board.value,e.nodes.value,e.key.value,e.node.value?.move],[u,d,f]=[cm.value===`true`,M(()=>tp(s,c),[s,c]),e.here.value],[p,m]=[()=>e.act(`undo`),()=>e.act(`redo`)],h=r.value?.revision===o?r.value.count:0;A(()=>h>0?dd(R(`analysis-deleted`,{count:h}),p):void 0,[o,h]);let g=()=>cm.value=u?`false`:`true`,_=()=>{t.value=!0,requestAnimationFrame(()=>[...document.querySelectorAll(`.notes textarea`)].at(-1)?.focus())},v=async()=>await lm(e)&&e.edit({kind:`makeMainLine`},c),y=async()=>{(d||await lm(e))&&(await e.edit({kind:`delete`},c),r.value={revision:e.board.peek().revision,count:np(s,c)})};V({"mod+z":i&&p,"mod+shift+z":m,"mod+y":m,c:_,e:g,Delete:!!l&&y});let b=(e,t,r=!0)=>r&&U(W,{onClick:()=>(n.value=!1,t()),children:e});return U(x,{children:[U(dp,{session:e,onMenu:()=>n.value=e.key.peek()!==`0`}),U(`p`,{class:`caption`,title:f?.opening??void 0,children:[U(`span`,{role:`status`,children:f?.ending&&z(f.ending)}),!f?.ending&&f?.opening]}),t.value&&U(hp,{session:e}),u&&U(cf,{session:e}),U(`div`,{class:`edits`,children:[U(G,{icon:`undo`,label:R(`shell-undo`),disabled:!i,repeats:!0,onClick:p}),U(G,{icon:`redo`,label:R(`analysis-redo`),disabled:!a,repeats:!0,onClick:m}),U(G,{icon:`comment`,label:R(`analysis-notes`),"aria-pressed":t.value,onClick:()=>t.value?t.value=!1:_()}),U(G,{icon:`book`,label:R(`explorer-title`),"aria-pressed":u,onClick:g}),U(G,{icon:`promote`,label:R(`analysis-main-line`),title:R(`analysis-make-main-line`),"aria-label":R(`analysis-make-main-line`),disabled:!d,onClick:v}),U(G,{icon:`remove`,label:R(`analysis-delete`),title:R(`analysis-delete-from-here`),"aria-label":R(`analysis-delete-from-here`),disabled:!l,onClick:y})]}),n.value&&l&&U(_d,{title:ci(l,!0),onClose:()=>n.value=!1,children:U(`div`,{class:`choices`,children:[b(R(`analysis-comment`),_),b(R(`analysis-promote`),()=>e.edit({kind:`promote`},c),d),b(R(`analysis-make-main-line`),v,d),b(R(`analysis-delete-from-here`),y),b(R(`shell-cancel`),()=>void 0)]})})]})}var dm=class{route;listener;isOpen=F(!1);farewell=F();socket;constructor(e,t){this.route=e,this.listener=t}open(){this.close(),this.farewell.value=void 0;let e=this.socket=new WebSocket(`ws://${location.host}/api/${this.route}`);e.onopen=()=>{let e=this.listener.greeting();e!==void 0&&this.send(e),this.isOpen.value=!0},e.onmessage=e=>{let t=JSON.parse(e.data);`closing`in t?this.farewell.value=t.closing:this.listener.hear(t)},e.onclose=async()=>{this.isOpen.value=!1,this.farewell.value||(await ul()||await cl(),this.socket===e&&this.open())}}send(e){return this.socket?.readyState===WebSocket.OPEN&&(this.socket.send(JSON.stringify(e)),!0)}close(){this.socket&&(this.socket.onopen=this.socket.onclose=this.socket.onmessage=null,this.socket.close(),this.socket=void 0,this.isOpen.value=!1)}};function fm(e,t){let n=j(t);n.current=t;let r=M(()=>new dm(e,{greeting:()=>n.current.greeting(),hear:e=>n.current.hear(e)}),[e]);return A(()=>(r.open(),()=>r.close()),[r]),r}function pm(e){let{label:t,checked:n,onChange:r,disabled:i}=e;return U(`label`,{class:`toggle`,children:[U(`input`,{type:`checkbox`,role:`switch`,checked:n,disabled:i,onChange:e=>void r(e.currentTarget.checked)}),t]})}function mm({label:e,children:t}){return U(`label`,{class:`field`,children:[U(`span`,{children:e}),t]})}function hm({label:e,options:t,value:n,onChange:r,disabled:i,bare:a}){let o=U(`select`,{"aria-label":e,value:n,disabled:i,onChange:e=>void r(e.currentTarget.value),children:t.map(([e,t])=>U(`option`,{value:e,children:t},e))});return a?o:U(mm,{label:e,children:o})}function gm({label:e,options:t,value:n,onChange:r,disabled:i}){let a=ut();return U(`fieldset`,{disabled:i,children:[U(`legend`,{children:e}),U(`div`,{class:`segments`,children:t.map(([e,t])=>U(`label`,{children:[U(`input`,{type:`radio`,name:a,checked:e===n,onChange:()=>void r(e)}),t]},e))})]})}function _m({onSubmit:e,...t}){let n=t=>{t.preventDefault(),e()};return U(`form`,{...t,onSubmit:n})}function eh({score:e,orientation:t,off:n}){let r=j(.5);return r.current=e?.share??r.current,U(`div`,{class:q(`evaluation-bar`,t===`black`&&`flipped`,n&&`off`),"aria-hidden":`true`,children:U(`div`,{style:{flexBasis:`${100*r.current}%`}})})}function th({score:e}){return U(`span`,{class:q(`score`,e.share<.5?`for-black`:`for-white`),children:e.text})}var nh=14,rh=5,ih=.1;function ah({lines:e,isThreat:t}){return e.slice(0,rh).flatMap(({score:n,moves:[r]},i)=>{let a=1-Math.abs(n.share-(e[0]?.score.share??0))/ih;return!r||a<=0?[]:[i===0?li(r,t?`paleRed`:`paleBlue`):li(r,`paleGrey`,Math.round(3+8*a))]})}function oh({line:e,onPlay:t}){let n=j([]),r=t=>e.moves.slice(0,t+1).map(e=>e.uci);return U(`div`,{class:`line`,children:[U(th,{score:e.score}),U(`span`,{children:e.moves.slice(0,nh).map((e,i)=>U(W,{class:`move`,tabIndex:i===0?0:-1,disabled:!t,onPointerDown:()=>n.current=r(i),onKeyDown:()=>n.current=[],onClick:()=>t?.(n.current.length>0?n.current.splice(0):r(i)),children:ci(e,i===0)},i))})]})}function sh({lines:[e],remembered:t,done:n,nodesPerSecond:r,note:i}){let a=(r/1e6).toLocaleString(lc.value,{minimumFractionDigits:1,maximumFractionDigits:1}),o=t?R(`engine-remembered`):!n&&r>0&&R(`engine-speed`,{millions:a});return[e&&R(`engine-depth`,{depth:e.depth}),o,i&&z(i)].filter(Boolean).join(` · `)}function ch({session:e,findings:t,isThreat:n}){let[r,i,a]=[e.here.value,e.key.value,Number(sm.value)],o=r?.score?void 0:r?.path,s=j({key:i,request:{id:0,lines:a,threat:n,deeper:!1}}),c=fm(`analysis`,{greeting:()=>s.current.request,hear:e=>{e.id===s.current.request.id&&(t.value={...e,key:s.current.key,isThreat:s.current.request.threat})}}),l=e=>{s.current={key:i,request:{id:s.current.request.id+1,path:o,lines:a,threat:n,deeper:e}},c.send(s.current.request)};A(()=>(l(!1),()=>void(t.value=void 0)),[i,o!==void 0,a,n]);let u=t.value?.key===i?t.value:void 0,d=u?.isThreat?void 0:t=>e.play(t,i),f=u?.lines[0]?.moves[0];V({b:f&&d&&(()=>d([f.uci]))});let{value:p}=c.farewell;return U(x,{children:[U(`p`,{class:`engine-status`,children:[U(`span`,{children:p?z(p):r?.score?R(`engine-over`):u?sh(u):R(`engine-thinking`)}),p&&U(W,{class:`link`,onClick:()=>c.open(),children:R(`shell-retry`)}),u?.done&&f&&U(W,{class:`link`,onClick:()=>l(!0),children:R(`engine-deeper`)})]}),U(`div`,{class:`lines`,style:{"--rows":a},children:[r?.score&&U(`div`,{class:`line`,children:U(th,{score:r.score})}),u?.lines.map((e,t)=>U(oh,{line:e,onPlay:d},t))]})]})}function lh(e){let t=I(!1),n=om.value===`true`,r=e=>om.value=e?`true`:`false`;V({l:()=>r(!n),x:n&&(()=>t.value=!t.value)});let i=[`1`,`2`,`3`,`5`].map(e=>[e,R(`engine-line-count`,{count:Number(e)})]);return U(`section`,{class:`engine`,"aria-label":R(`engine-switch`),children:[U(`div`,{class:`row`,children:[U(pm,{label:R(`engine-switch`),checked:n,onChange:r}),U(pm,{label:R(`engine-threat`),checked:t.value,disabled:!n,onChange:e=>t.value=e}),U(hm,{bare:!0,label:R(`engine-lines`),options:[...i,[`256`,R(`engine-every-move`)]],value:sm.value,onChange:e=>sm.value=e})]}),n&&U(ch,{...e,isThreat:t.value})]})}var uh=`ferz.analysis`,dh=async function(){let e=ec(`engine`);e&&(om.value=e.isOn?`true`:`false`,sm.value=am.find(t=>t===e.lines)??sm.peek(),localStorage.removeItem(`ferz.engine`));for(let e of[localStorage,sessionStorage]){let t=e.getItem(uh);t!==null&&(await B(`boards`,{from:{kept:JSON.parse(t)}}),e.removeItem(uh))}}().catch(()=>void 0),fh=250,ph=class{board;nodes=F(new Map);key=F(`0`);orientation=F(`white`);node=nr(()=>this.nodes.value.get(this.key.value));here=nr(()=>this.position.value?.key===this.key.value?this.position.value:void 0);unsaved=F(0);position=F();route;queue=Promise.resolve();steps=0;isLookQueued=!1;markTimer;constructor(e){this.board=F(e),this.route=`boards/${e.id}`,this.orientation.value=e.orientation,this.take(e,!0)}visit(e){e&&e!==this.key.peek()&&(this.steps++,this.key.value=e,this.refresh(),clearTimeout(this.markTimer),this.markTimer=setTimeout(()=>this.mark(),fh))}flip(){this.orientation.value=ai(this.orientation.peek()),this.mark()}refresh(){this.isLookQueued||(this.isLookQueued=!0,this.inTurn(()=>(this.isLookQueued=!1,this.send(`look`,this.key.peek(),this.steps))))}async play(e,t){try{await this.act({edit:{kind:`play`,moves:e}},t),ed(this.node.peek()?.move?.san??``)}catch(e){throw _u(`refused`),e}}edit(e,t=this.key.peek()){return this.act({edit:e},t)}act(e,t){let n=t===void 0||t===this.key.peek()?this.steps:void 0;return this.unsaved.value++,this.inTurn(()=>this.send(e,t??this.key.peek(),n)).finally(()=>this.unsaved.value--)}settled(){return this.queue}editOnLeaving(e,t){ml(this.route,{revision:this.board.peek().revision,node:t,action:{edit:e}})}leave(){this.markTimer!==void 0&&this.mark()}mark(){clearTimeout(this.markTimer),this.markTimer=void 0,ml(`${this.route}/mark`,{node:this.key.peek(),orientation:this.orientation.peek()})}inTurn(e){let t=this.queue.then(e);return this.queue=t.catch(()=>void 0),t.then()}async send(e,t,n){let{revision:r}=this.board.peek(),i=await B(this.route,{revision:r,node:t,action:e}),a=n===this.steps,o=a&&i.revision===r&&i.here.key!==this.key.peek();if(this.take(i,a),o&&this.mark(),!a&&e!==`look`&&this.refresh(),i.refusal)throw new fl(i.refusal)}take(e,t){let n=e=>[e.key,e];an(()=>{this.board.value=e,e.nodes.length>0&&(this.nodes.value=new Map([...this.nodes.peek(),...e.nodes.map(n)])),t&&(this.key.value=e.here.key),e.here.key===this.key.peek()&&(this.position.value=e.here)})}},mh=`ABCDE`,hh=`abcde`,gh=new Map([[`ArrowLeft`,[0,-1,0]],[`ArrowRight`,[0,1,0]],[`ArrowUp`,[0,0,1]],[`ArrowDown`,[0,0,-1]],[`PageUp`,[1,0,0]],[`PageDown`,[-1,0,0]]]);function _h(e,t,n){return`${mh[e]}${hh[t]}${n+1}`}function eg(e,t,n){let r=gh.get(t),i=n===`white`?1:-1,a=(e,t)=>Math.min(4,Math.max(0,e+t));return r&&_h(a(`ABCDE`.indexOf(e.charAt(0)),r[0]),a(hh.indexOf(e.charAt(1)),i*r[1]),a(Number(e[2])-1,i*r[2]))}function tg(e){let t=new Map;return e.split(` `)[0]?.split(`|`).forEach((e,n)=>e.split(`/`).forEach((e,r)=>[...e.replace(/\d/g,e=>`.`.repeat(Number(e)))].forEach((e,i)=>{let a=ii.get(e.toLowerCase());a&&t.set(_h(n,i,4-r),{color:e<`a`?`white`:`black`,role:a})}))),t}function ng(e,t,n){return R(`board-piece`,{colour:e,piece:function(e,t){return e===`chaturanga`&&{queen:`ferz`,bishop:`elephant`}[t]||t}(n,t)})}function rg({color:e,role:t}){return U(`span`,{class:`cg-wrap piece-image`,children:y(`piece`,{class:q(e,t,t===`unicorn`&&`knight`)})})}function ig({color:e,letters:t,column:n=0,upward:r,onAnswer:i}){let a=j(null),o=j(!1);return A(()=>{let e=document.activeElement;return a.current?.querySelector(`button`)?.focus({preventScroll:!0}),()=>void(e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),U(`div`,{ref:a,class:`promotion`,onPointerDown:()=>o.current=!0,onClick:e=>(o.current||e.detail===0)&&i(e.target.closest(`button`)?.value),onKeyDown:e=>{e.stopPropagation(),e.key===`Escape`&&i()},children:U(`div`,{class:q(r&&`upward`),style:{left:`${12.5*n}%`},children:[...ii].filter(([e])=>t.includes(e)).map(([t,n])=>U(`button`,{type:`button`,value:t,"aria-label":R(`board-promote`,{piece:n}),children:U(rg,{color:e,role:n})},t))})})}function ag({view:e,orientation:t,last:n,movable:r,onMove:i,promotions:a=``,premove:o,onPremove:s,shapes:c=[]}){let l=j(null),[u,d]=k(),[f,p]=k(),[m,h]=k(`Cc3`),[g,_]=k();A(()=>_(void 0),[e.fen,r]);let v=tg(e.fen),y=e=>r!==void 0&&v.get(e)?.color===r,b=u&&y(u)?u:void 0,x=r===e.turn?e.legal.filter(e=>e.from===b).map(e=>e.to):[],S=(t,n=!1)=>{let a=y(t)&&!n;d(a&&t!==b?t:void 0),!b||a?s?.():r===e.turn?ui(e,b,t)?_({from:b,to:t}):i?.(b+t):s?.({from:b,to:t})},C=(e,t)=>{e.target.releasePointerCapture(e.pointerId),e.button===0&&S(t)},w=e=>{let n=eg(m,e.key,t);n&&e.target.matches(`:focus-visible`)&&(l.current?.querySelector(`[value=${n}]`)?.focus(),e.preventDefault())},[T,ee]=t===`white`?[`1`,`a`]:[`5`,`e`],E=(t,r)=>{let i=v.get(t),a=e=>t===e?.from||t===e?.to;return U(`button`,{type:`button`,class:`cell ${q(r&&`dark`,a(n)&&`last`,e.check&&i?.role===`king`&&i.color===e.turn&&`check`,(t===b||a(o))&&`selected`,x.includes(t)&&`target`,t.slice(1)===f?.slice(1)&&`under`,...c.map(({orig:e,dest:t=e,brush:n})=>a({from:e,to:t})&&n))}`,value:t,tabIndex:t===m?0:-1,"aria-label":i?`${t}, ${ng(i.color,i.role)}`:t,onPointerDown:e=>C(e,t),onPointerUp:e=>e.button===0&&b&&b!==t&&S(t,!0),onClick:e=>e.detail===0&&S(t),onPointerEnter:()=>p(t),onPointerLeave:()=>p(void 0),onFocus:()=>h(t),onKeyDown:w,children:[i&&U(rg,{...i}),t[1]===ee&&U(`small`,{class:`rank`,"data-line":t[2]}),t[2]===T&&U(`small`,{class:`file`,"data-line":t[1]})]},t)},te=(e,t)=>{_(void 0),t&&i?.(e.from+e.to+t)};return U(`div`,{ref:l,class:`cube`,role:`group`,"aria-label":R(`board-cube-label`),children:[[...mh].map((e,n)=>U(`div`,{class:`level`,children:[U(`b`,{title:R(`board-level`,{level:e}),children:e}),U(`div`,{class:`cells`,children:function(e,t){let n=Array.from({length:25},(t,n)=>_h(e,n%5,4-Math.floor(n/5)));return t===`white`?n:n.reverse()}(n,t).map((e,t)=>E(e,(n+t)%2==0))})]},e)),U(`p`,{class:`legend`,children:R(`board-cube-legend`)}),g&&U(ig,{color:e.turn,letters:a,onAnswer:e=>te(g,e)})]})}var og=[`white`,`black`],sg=[`a`,`b`,`c`,`d`,`e`,`f`,`g`,`h`],cg=[`1`,`2`,`3`,`4`,`5`,`6`,`7`,`8`],lg=[...cg].reverse(),ug=sg.flatMap(e=>cg.map(t=>e+t)),dg=e=>e.every(e=>e>=0&&e<=7)?ug[8*e[0]+e[1]]:void 0,fg=e=>dg(e),J=e=>[e.charCodeAt(0)-97,e.charCodeAt(1)-49],pg=ug.map(J),mg=ug.map((e,t)=>({key:e,pos:pg[t]}));function hg(e){let t,n=()=>(t===void 0&&(t=e()),t);return n.clear=()=>{t=void 0},n}var gg=()=>{let e;return{start(){e=performance.now()},cancel(){e=void 0},stop(){if(!e)return 0;let t=performance.now()-e;return e=void 0,t}}},_g=e=>e===`white`?`black`:`white`,e_=(e,t)=>(e[0]-t[0])**2+(e[1]-t[1])**2,t_=(e,t)=>e.role===t.role&&e.color===t.color,n_=(e,t)=>e[0]===t[0]&&e[1]===t[1],r_=e=>(t,n)=>[(n?t[0]:7-t[0])*e.width/8,(n?7-t[1]:t[1])*e.height/8],i_=(e,t)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px)`},a_=(e,t,n=1)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px) scale(${n})`},o_=(e,t)=>{e.style.visibility=t?`visible`:`hidden`},s_=e=>{if(e.clientX||e.clientX===0)return[e.clientX,e.clientY];if(e.targetTouches?.[0])return[e.targetTouches[0].clientX,e.targetTouches[0].clientY]},c_=hg(()=>!(`ontouchstart`in window)&&[`macintosh`,`firefox`].every(e=>navigator.userAgent.toLowerCase().includes(e))),l_=e=>e.button===2&&!(e.ctrlKey&&c_()),u_=(e,t)=>{let n=document.createElement(e);return t&&(n.className=t),n};function d_(e,t,n){let r=J(e);return t||(r[0]=7-r[0],r[1]=7-r[1]),[n.left+n.width*r[0]/8+n.width/16,n.top+n.height*(7-r[1])/8+n.height/16]}var f_=(e,t)=>Math.abs(e-t),p_=(e,t,n,r)=>f_(e,n)*f_(t,r)===2,m_=(e,t,n,r)=>e===n!=(t===r),h_=(e,t,n,r)=>f_(e,n)===f_(t,r)&&e!==n,g_=(e,t,n,r)=>m_(e,t,n,r)||h_(e,t,n,r),__=(e,t,n,r)=>Math.max(f_(e,n),f_(t,r))===1,e1=(e,t,n,r,i)=>{let a=i?1:-1;return e===n&&(r===t+a||r===t+2*a&&(i?t<=1:t>=6))},t1=(e,t,n,r)=>{let i=n-e,a=r-t;if(i&&a&&Math.abs(i)!==Math.abs(a))return[];let o=Math.sign(i),s=Math.sign(a),c=[],l=e+o,u=t+s;for(;l!==n||u!==r;)c.push([l,u]),l+=o,u+=s;return c.map(dg).filter(e=>e!==void 0)},n1=e=>f_(e.orig.pos[0],e.dest.pos[0])<=1&&(f_(e.orig.pos[0],e.dest.pos[0])===1?e.dest.pos[1]===e.orig.pos[1]+(e.color===`white`?1:-1):e1(...e.orig.pos,...e.dest.pos,e.color===`white`)),r1=e=>p_(...e.orig.pos,...e.dest.pos),i1=e=>h_(...e.orig.pos,...e.dest.pos),a1=e=>m_(...e.orig.pos,...e.dest.pos),o1={pawn:n1,knight:r1,bishop:i1,rook:a1,queen:e=>i1(e)||a1(e),king:e=>__(...e.orig.pos,...e.dest.pos)||e.orig.pos[1]===e.dest.pos[1]&&e.orig.pos[1]===(e.color===`white`?0:7)&&(e.orig.pos[0]===4&&(e.dest.pos[0]===2&&e.rookFilesFriendlies.includes(0)||e.dest.pos[0]===6&&e.rookFilesFriendlies.includes(7))||e.rookFilesFriendlies.includes(e.dest.pos[0]))};function s1(e,t){let n=e.pieces,r=n.get(t);if(!r||r.color===e.turnColor)return[];let i=r.color,a=new Map([...n].filter(([e,t])=>t.color===i)),o=new Map([...n].filter(([e,t])=>t.color===_g(i))),s={key:t,pos:J(t)},c=t=>o1[r.role](t)&&e.premovable.additionalPremoveRequirements(t),l={orig:s,role:r.role,allPieces:n,friendlies:a,enemies:o,color:i,rookFilesFriendlies:Array.from(n).filter(([e,t])=>e[1]===(i===`white`?`1`:`8`)&&t.color===i&&t.role===`rook`).map(([e])=>J(e)[0]),lastMove:e.lastMove};return mg.filter(e=>c({...l,dest:e})).map(e=>e.key)}function Y(e,...t){e&&setTimeout(()=>e(...t),1)}function c1(e){e.premovable.current&&(e.premovable.current=void 0,Y(e.premovable.events.unset))}function l1(e){let t=e.predroppable;t.current&&(t.current=void 0,Y(t.events.unset))}function u1(e,t,n){if(!e.autoCastle)return!1;let r=e.pieces.get(t);if(!r||r.role!==`king`)return!1;let i=J(t),a=J(n);if(i[1]!==0&&i[1]!==7||i[1]!==a[1])return!1;i[0]===4&&!e.pieces.has(n)&&(a[0]===6?n=fg([7,a[1]]):a[0]===2&&(n=fg([0,a[1]])));let o=e.pieces.get(n);return!o||o.color!==r.color||o.role!==`rook`?!1:(e.pieces.delete(t),e.pieces.delete(n),i[0]<a[0]?(e.pieces.set(fg([6,a[1]]),r),e.pieces.set(fg([5,a[1]]),o)):(e.pieces.set(fg([2,a[1]]),r),e.pieces.set(fg([3,a[1]]),o)),!0)}function d1(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);if(t===n||!r)return!1;let a=i&&i.color!==r.color?i:void 0;return n===e.selected&&X(e),Y(e.events.move,t,n,a),u1(e,t,n)||(e.pieces.set(n,r),e.pieces.delete(t)),e.lastMove=[t,n],e.check=void 0,Y(e.events.change),a||!0}function f1(e,t,n,r){if(e.pieces.has(n)){if(r)e.pieces.delete(n);else return!1}return Y(e.events.dropNewPiece,t,n),e.pieces.set(n,t),e.lastMove=[n],e.check=void 0,Y(e.events.change),e.movable.dests=void 0,e.turnColor=_g(e.turnColor),!0}function p1(e,t,n){let r=d1(e,t,n);return r&&(e.movable.dests=void 0,e.turnColor=_g(e.turnColor),e.animation.current=void 0),r}function m1(e,t,n){if(t0(e,t,n)){let r=p1(e,t,n);if(r){let i=e.hold.stop();X(e);let a={premove:!1,ctrlKey:e.stats.ctrlKey,holdTime:i};return r!==!0&&(a.captured=r),Y(e.movable.events.after,t,n,a),!0}}else if(i0(e,t,n))return function(e,t,n,r){l1(e),e.premovable.current=[t,n],Y(e.premovable.events.set,t,n,r)}(e,t,n,{ctrlKey:e.stats.ctrlKey}),X(e),!0;return X(e),!1}function h1(e,t,n,r){let i=e.pieces.get(t);i&&(n0(e,t,n)||r)?(e.pieces.delete(t),f1(e,i,n,r),Y(e.movable.events.afterNewPiece,i.role,n,{premove:!1,predrop:!1})):i&&a0(e,t,n)?function(e,t,n){c1(e),e.predroppable.current={role:t,key:n},Y(e.predroppable.events.set,t,n)}(e,i.role,n):(c1(e),l1(e)),e.pieces.delete(t),X(e)}function g1(e,t,n){if(Y(e.events.select,t),e.selected){if(e.selected===t&&!e.draggable.enabled){X(e),e.hold.cancel();return}if((e.selectable.enabled||n)&&e.selected!==t&&m1(e,e.selected,t)){e.stats.dragged=!1;return}}(e.selectable.enabled||e.draggable.enabled)&&(e0(e,t)||r0(e,t))&&(_1(e,t),e.hold.start())}function _1(e,t){e.selected=t,r0(e,t)?e.premovable.customDests||(e.premovable.dests=s1(e,t)):e.premovable.dests=void 0}function X(e){e.selected=void 0,e.premovable.dests=void 0,e.hold.cancel()}function e0(e,t){let n=e.pieces.get(t);return!!n&&(e.movable.color===`both`||e.movable.color===n.color&&e.turnColor===n.color)}var t0=(e,t,n)=>t!==n&&e0(e,t)&&(e.movable.free||!!e.movable.dests?.get(t)?.includes(n));function n0(e,t,n){let r=e.pieces.get(t);return!!r&&(t===n||!e.pieces.has(n))&&(e.movable.color===`both`||e.movable.color===r.color&&e.turnColor===r.color)}function r0(e,t){let n=e.pieces.get(t);return!!n&&e.premovable.enabled&&e.movable.color===n.color&&e.turnColor!==n.color}var i0=(e,t,n)=>t!==n&&r0(e,t)&&(e.premovable.customDests?.get(t)??s1(e,t)).includes(n);function a0(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);return!!r&&(!i||i.color!==e.movable.color)&&e.predroppable.enabled&&(r.role!==`pawn`||n[1]!==`1`&&n[1]!==`8`)&&e.movable.color===r.color&&e.turnColor!==r.color}function o0(e){let t=e.premovable.current;if(!t)return!1;let n=t[0],r=t[1],i=!1;if(t0(e,n,r)){let t=p1(e,n,r);if(t){let a={premove:!0};t!==!0&&(a.captured=t),Y(e.movable.events.after,n,r,a),i=!0}}return c1(e),i}function s0(e,t){let n=e.predroppable.current,r=!1;return n?(t(n)&&f1(e,{role:n.role,color:e.movable.color},n.key)&&(Y(e.movable.events.afterNewPiece,n.role,n.key,{premove:!1,predrop:!0}),r=!0),l1(e),r):!1}function c0(e){c1(e),l1(e),X(e)}function l0(e){e.movable.color=e.movable.dests=e.animation.current=void 0,c0(e)}function u0(e,t,n){let r=Math.floor(8*(e[0]-n.left)/n.width);t||(r=7-r);let i=7-Math.floor(8*(e[1]-n.top)/n.height);return t||(i=7-i),r>=0&&r<8&&i>=0&&i<8?dg([r,i]):void 0}function d0(e,t,n,r){let i=J(e),a=pg.filter(e=>n_(i,e)||g_(i[0],i[1],e[0],e[1])||p_(i[0],i[1],e[0],e[1])),o=a.map(e=>d_(fg(e),n,r)).map(e=>e_(t,e)),[,s]=o.reduce((e,t,n)=>e[0]<t?e:[t,n],[o[0],0]);return dg(a[s])}var Z=e=>e.orientation===`white`,f0=`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR`,p0={p:`pawn`,r:`rook`,n:`knight`,b:`bishop`,q:`queen`,k:`king`},m0={pawn:`p`,rook:`r`,knight:`n`,bishop:`b`,queen:`q`,king:`k`};function h0(e){e===`start`&&(e=f0);let t=new Map,n=7,r=0;for(let i of e)switch(i){case` `:case`[`:return t;case`/`:if(--n<0)return t;r=0;break;case`~`:{let e=dg([r-1,n]),i=e&&t.get(e);i&&(i.promoted=!0);break}default:{let e=i.charCodeAt(0);if(e<57)r+=e-48;else{let e=i.toLowerCase(),a=dg([r,n]);a&&t.set(a,{role:p0[e],color:i===e?`black`:`white`}),++r}}}return t}function g0(e){return lg.map(t=>sg.map(n=>{let r=e.get(n+t);if(r){let e=m0[r.role];return r.color===`white`&&(e=e.toUpperCase()),r.promoted&&(e+=`~`),e}return`1`}).join(``)).join(`/`).replace(/1{2,}/g,e=>e.length.toString())}function _0(e,t){t.animation&&(tv(e.animation,t.animation),(e.animation.duration||0)<70&&(e.animation.enabled=!1))}function ev(e,t){if(t.movable?.dests&&(e.movable.dests=void 0),t.drawable?.autoShapes&&(e.drawable.autoShapes=[]),tv(e,t),t.fen&&(e.pieces=h0(t.fen),e.drawable.shapes=t.drawable?.shapes||[]),`check`in t&&function(e,t){if(e.check=void 0,t===!0&&(t=e.turnColor),t)for(let[n,r]of e.pieces)r.role===`king`&&r.color===t&&(e.check=n)}(e,t.check||!1),`lastMove`in t&&!t.lastMove?e.lastMove=void 0:t.lastMove&&(e.lastMove=t.lastMove),e.selected&&_1(e,e.selected),_0(e,t),!e.movable.rookCastle&&e.movable.dests){let t=e.movable.color===`white`?`1`:`8`,n=`e`+t,r=e.movable.dests.get(n),i=e.pieces.get(n);if(!r||!i||i.role!==`king`)return;e.movable.dests.set(n,r.filter(e=>!(e===`a`+t&&r.includes(`c`+t))&&!(e===`h`+t&&r.includes(`g`+t))))}}function tv(e,t){for(let n in t)n!==`__proto__`&&n!==`constructor`&&Object.prototype.hasOwnProperty.call(t,n)&&(Object.prototype.hasOwnProperty.call(e,n)&&nv(e[n])&&nv(t[n])?tv(e[n],t[n]):e[n]=t[n])}function nv(e){if(typeof e!=`object`||!e)return!1;let t=Object.getPrototypeOf(e);return t===Object.prototype||t===null}var rv=(e,t)=>t.animation.enabled?lv(e,t):iv(e,t);function iv(e,t){let n=e(t);return t.dom.redraw(),n}var av=(e,t)=>({key:e,pos:J(e),piece:t}),ov=(e,t)=>t.sort((t,n)=>e_(e.pos,t.pos)-e_(e.pos,n.pos))[0];function sv(e,t){let n=new Map,r=[],i=new Map,a=[],o=[],s=new Map,c,l,u;for(let[t,n]of e)s.set(t,av(t,n));for(let e of ug)c=t.pieces.get(e),l=s.get(e),c?l?t_(c,l.piece)||(a.push(l),o.push(av(e,c))):o.push(av(e,c)):l&&a.push(l);for(let e of o)(l=ov(e,a.filter(t=>t_(e.piece,t.piece))))&&(u=[l.pos[0]-e.pos[0],l.pos[1]-e.pos[1]],n.set(e.key,u.concat(u)),r.push(l.key));for(let e of a)r.includes(e.key)||i.set(e.key,e.piece);return{anims:n,fadings:i}}function cv(e,t){let n=e.animation.current;if(n===void 0){e.dom.destroyed||e.dom.redrawNow();return}let r=1-(t-n.start)*n.frequency;if(r<=0)e.animation.current=void 0,e.dom.redrawNow();else{let t=uv(r);for(let e of n.plan.anims.values())e[2]=e[0]*t,e[3]=e[1]*t;e.dom.redrawNow(!0),requestAnimationFrame((t=performance.now())=>cv(e,t))}}function lv(e,t){let n=new Map(t.pieces),r=e(t),i=sv(n,t);if(i.anims.size||i.fadings.size){let e=t.animation.current&&t.animation.current.start;t.animation.current={start:performance.now(),frequency:1/t.animation.duration,plan:i},e||cv(t,performance.now())}else t.dom.redraw();return r}var uv=e=>e<.5?4*e*e*e:(e-1)*(2*e-2)*(2*e-2)+1,dv=[`green`,`red`,`blue`,`yellow`];function fv(e,t){if(t.touches&&t.touches.length>1)return;t.stopPropagation(),t.preventDefault(),t.ctrlKey?X(e):c0(e);let n=s_(t),r=u0(n,Z(e),e.dom.bounds());r&&(e.drawable.current={orig:r,pos:n,brush:function(e){let t=(e.shiftKey||e.ctrlKey)&&l_(e),n=e.altKey||e.metaKey||e.getModifierState?.(`AltGraph`);return dv[+!!t+(n?2:0)]}(t),snapToValidMove:e.drawable.defaultSnapToValidMove},pv(e))}function pv(e){requestAnimationFrame(()=>{let t=e.drawable.current;if(t){let n=u0(t.pos,Z(e),e.dom.bounds());n||(t.snapToValidMove=!1);let r=t.snapToValidMove?d0(t.orig,t.pos,Z(e),e.dom.bounds()):n;r!==t.mouseSq&&(t.mouseSq=r,t.dest=r===t.orig?void 0:r,e.dom.redrawNow()),pv(e)}})}function mv(e,t){e.drawable.current&&(e.drawable.current.pos=s_(t))}function hv(e){let t=e.drawable.current;t&&(t.mouseSq&&ty(e.drawable,t),gv(e))}function gv(e){e.drawable.current&&(e.drawable.current=void 0,e.dom.redraw())}var _v=(e,t)=>e.orig===t.orig&&e.dest===t.dest,ey=(e,t)=>e.brush===t.brush;function ty(e,t){let n=e.shapes.find(e=>_v(e,t));n&&(e.shapes=e.shapes.filter(e=>!_v(e,t))),n&&ey(n,t)||e.shapes.push({orig:t.orig,dest:t.dest,brush:t.brush}),ny(e)}function ny(e){e.onChange&&e.onChange(e.shapes)}function ry(e,t){if(!(e.trustAllEvents||t.isTrusted)||t.buttons!==void 0&&t.buttons>1||t.touches&&t.touches.length>1)return;let n=e.dom.bounds(),r=s_(t),i=u0(r,Z(e),n);if(!i)return;let a=e.pieces.get(i),o=e.selected;if(!o&&e.drawable.enabled&&(e.drawable.eraseOnMovablePieceClick||!a||a.color!==e.turnColor)&&function(e){e.drawable.shapes.length&&(e.drawable.shapes=[],e.dom.redraw(),ny(e.drawable))}(e),t.cancelable!==!1&&(!t.touches||e.blockTouchScroll||a||o||iy(e,r)))t.preventDefault();else if(t.touches)return;let s=!!e.premovable.current,c=!!e.predroppable.current;e.stats.ctrlKey=t.ctrlKey,e.selected&&t0(e,e.selected,i)?rv(e=>g1(e,i),e):g1(e,i);let l=e.selected===i,u=uy(e,i);if(a&&u&&l&&function(e,t){let n=e.pieces.get(t);return!!n&&e.draggable.enabled&&(e.movable.color===`both`||e.movable.color===n.color&&(e.turnColor===n.color||e.premovable.enabled))}(e,i)){e.draggable.current={orig:i,piece:a,origPos:r,pos:r,started:e.draggable.autoDistance&&e.stats.dragged,element:u,previouslySelected:o,originTarget:t.target,keyHasChanged:!1},u.cgDragging=!0,u.classList.add(`dragging`);let s=e.dom.elements.ghost;s&&(s.className=`ghost ${a.color} ${a.role}`,i_(s,r_(n)(J(i),Z(e))),o_(s,!0)),ay(e)}else s&&c1(e),c&&l1(e);e.dom.redraw()}function iy(e,t){let n=Z(e),r=e.dom.bounds(),i=(e.touchIgnoreRadius*r.width/16)**2*2;for(let a of e.pieces.keys())if(e_(d_(a,n,r),t)<=i)return!0;return!1}function ay(e){requestAnimationFrame(()=>{let t=e.draggable.current;if(!t)return;e.animation.current?.plan.anims.has(t.orig)&&(e.animation.current=void 0);let n=e.pieces.get(t.orig);if(!n||!t_(n,t.piece))cy(e);else if(!t.started&&e_(t.pos,t.origPos)>=e.draggable.distance**2&&(t.started=!0),t.started){if(typeof t.element==`function`){let e=t.element();if(!e)return;e.cgDragging=!0,e.classList.add(`dragging`),t.element=e}let n=e.dom.bounds();i_(t.element,[t.pos[0]-n.left-n.width/16,t.pos[1]-n.top-n.height/16]),t.keyHasChanged||=t.orig!==u0(t.pos,Z(e),n)}ay(e)})}function oy(e,t){e.draggable.current&&(!t.touches||t.touches.length<2)&&(e.draggable.current.pos=s_(t))}function sy(e,t){let n=e.draggable.current;if(!n)return;if(t.type===`touchend`&&t.cancelable!==!1&&t.preventDefault(),t.type===`touchend`&&n.originTarget!==t.target&&!n.newPiece){e.draggable.current=void 0;return}c1(e),l1(e);let r=u0(s_(t)||n.pos,Z(e),e.dom.bounds());r&&n.started&&n.orig!==r?n.newPiece?h1(e,n.orig,r,n.force):(e.stats.ctrlKey=t.ctrlKey,m1(e,n.orig,r)&&(e.stats.dragged=!0)):n.newPiece?e.pieces.delete(n.orig):e.draggable.deleteOnDropOff&&!r&&(e.pieces.delete(n.orig),Y(e.events.change)),(n.orig===n.previouslySelected||n.keyHasChanged)&&(n.orig===r||!r)?X(e):e.selectable.enabled||X(e),ly(e),e.draggable.current=void 0,e.dom.redraw()}function cy(e){let t=e.draggable.current;t&&(t.newPiece&&e.pieces.delete(t.orig),e.draggable.current=void 0,X(e),ly(e),e.dom.redraw())}function ly(e){let t=e.dom.elements;t.ghost&&o_(t.ghost,!1)}function uy(e,t){let n=e.dom.elements.board.firstChild;for(;n;){if(n.cgKey===t&&n.tagName===`PIECE`)return n;n=n.nextSibling}}function dy(e,t){e.exploding&&(t?e.exploding.stage=t:e.exploding=void 0,e.dom.redraw())}function fy(e,t){function n(){(function(e){e.orientation=_g(e.orientation),e.animation.current=e.draggable.current=e.selected=void 0})(e),t()}return{set(t){t.orientation&&t.orientation!==e.orientation&&n(),_0(e,t),(t.fen?rv:iv)(e=>ev(e,t),e)},state:e,getFen:()=>g0(e.pieces),toggleOrientation:n,setPieces(t){rv(e=>function(e,t){for(let[n,r]of t)r?e.pieces.set(n,r):e.pieces.delete(n)}(e,t),e)},selectSquare(t,n){t?rv(e=>g1(e,t,n),e):e.selected&&(X(e),e.dom.redraw())},move(t,n){rv(e=>d1(e,t,n),e)},newPiece(t,n){rv(e=>f1(e,t,n),e)},playPremove(){if(e.premovable.current){if(rv(o0,e))return!0;e.dom.redraw()}return!1},playPredrop(t){if(e.predroppable.current){let n=s0(e,t);return e.dom.redraw(),n}return!1},cancelPremove(){iv(c1,e)},cancelPredrop(){iv(l1,e)},cancelMove(){iv(e=>{c0(e),cy(e)},e)},stop(){iv(e=>{l0(e),cy(e)},e)},explode(t){(function(e,t){e.exploding={stage:1,keys:t},e.dom.redraw(),setTimeout(()=>{dy(e,2),setTimeout(()=>dy(e,void 0),120)},120)})(e,t)},setAutoShapes(t){iv(e=>e.drawable.autoShapes=t,e)},setShapes(t){iv(e=>e.drawable.shapes=t.slice(),e)},getKeyAtDomPos(t){return u0(t,Z(e),e.dom.bounds())},redrawAll:t,dragNewPiece(t,n,r){(function(e,t,n,r){e.pieces.set(`a0`,t),e.dom.redraw();let i=s_(n);e.draggable.current={orig:`a0`,piece:t,origPos:i,pos:i,started:!0,element:()=>uy(e,`a0`),originTarget:n.target,newPiece:!0,force:!!r,keyHasChanged:!1},ay(e)})(e,t,n,r)},destroy(){l0(e),e.dom.unbind&&e.dom.unbind(),e.dom.destroyed=!0}}}function py(){return{pieces:h0(f0),orientation:`white`,turnColor:`white`,coordinates:!0,coordinatesOnSquares:!1,ranksPosition:`right`,autoCastle:!0,viewOnly:!1,disableContextMenu:!1,addPieceZIndex:!1,blockTouchScroll:!1,touchIgnoreRadius:1,pieceKey:!1,trustAllEvents:!1,highlight:{lastMove:!0,check:!0},animation:{enabled:!0,duration:200},movable:{free:!0,color:`both`,showDests:!0,events:{},rookCastle:!0},premovable:{enabled:!0,showDests:!0,castle:!0,additionalPremoveRequirements:e=>!0,events:{}},predroppable:{enabled:!1,events:{}},draggable:{enabled:!0,distance:3,autoDistance:!0,showGhost:!0,deleteOnDropOff:!1},dropmode:{active:!1},selectable:{enabled:!0},stats:{dragged:!(`ontouchstart`in window)},events:{},drawable:{enabled:!0,visible:!0,defaultSnapToValidMove:!0,eraseOnMovablePieceClick:!0,shapes:[],autoShapes:[],brushes:{green:{key:`g`,color:`#15781B`,opacity:1,lineWidth:10},red:{key:`r`,color:`#882020`,opacity:1,lineWidth:10},blue:{key:`b`,color:`#003088`,opacity:1,lineWidth:10},yellow:{key:`y`,color:`#e68f00`,opacity:1,lineWidth:10},paleBlue:{key:`pb`,color:`#003088`,opacity:.4,lineWidth:15},paleGreen:{key:`pg`,color:`#15781B`,opacity:.4,lineWidth:15},paleRed:{key:`pr`,color:`#882020`,opacity:.4,lineWidth:15},paleGrey:{key:`pgr`,color:`#4a4a4a`,opacity:.35,lineWidth:15},purple:{key:`purple`,color:`#68217a`,opacity:.65,lineWidth:10},pink:{key:`pink`,color:`#ee2080`,opacity:.5,lineWidth:10},white:{key:`white`,color:`white`,opacity:1,lineWidth:10},paleWhite:{key:`pwhite`,color:`white`,opacity:.6,lineWidth:10}},prevSvgHash:``},hold:gg()}}function my(e,t){let n=e.drawable,r=n.current,i=r&&r.mouseSq?r:void 0,a=new Map,o=e.dom.bounds(),s=n.autoShapes.filter(e=>!e.piece);for(let t of n.shapes.concat(s).concat(i?[i]:[])){if(!t.dest)continue;let n=a.get(t.dest)??new Set,r=t4(s2(J(t.orig),e.orientation),o),i=t4(s2(J(t.dest),e.orientation),o);n.add(r4(i4(r,i))),a.set(t.dest,n)}let c=[],l=i?n.shapes.findIndex(e=>_v(e,i)&&ey(e,i)):-1;for(let[e,t]of n.shapes.concat(s).entries()){let n=l!==-1&&l===e;c.push({shape:t,current:!1,pendingErase:n,hash:_y(t,d2(t.dest,a),!1,o,n,f2(t.dest,a))})}i&&l===-1&&c.push({shape:i,current:!0,hash:_y(i,d2(i.dest,a),!0,o,!1,f2(i.dest,a)),pendingErase:!1});let u=c.map(e=>e.hash).join(`;`);u!==e.drawable.prevSvgHash&&(e.drawable.prevSvgHash=u,hy(n,c,t),gy(c,t,t=>r2(e,t,n.brushes,a,o)))}function hy(e,t,n){for(let r of[n.shapes,n.shapesBelow]){let i=r.querySelector(`defs`),a=t.filter(e=>r===n.shapesBelow==!!e.shape.below),o=new Map;for(let t of a.filter(e=>e.shape.dest&&e.shape.brush)){let n=p2(e.brushes[t.shape.brush],t.shape.modifiers),{key:r,color:i}=g2(t.shape);r&&i&&o.set(r,{key:r,color:i,opacity:1,lineWidth:1}),o.set(n.key,n)}let s=new Set,c=i.firstElementChild;for(;c;)s.add(c.getAttribute(`cgKey`)),c=c.nextElementSibling;for(let[e,t]of o.entries())s.has(e)||i.appendChild(a2(t))}}function gy(e,t,n){for(let[r,i]of[[t.shapes,t.custom],[t.shapesBelow,t.customBelow]]){let[a,o]=[r,i].map(e=>e.querySelector(`g`)),s=e.filter(e=>r===t.shapesBelow==!!e.shape.below),c=new Map;for(let e of s)c.set(e.hash,!1);for(let e of[a,o]){let t=[],n=e.firstElementChild,r;for(;n;)r=n.getAttribute(`cgHash`),c.has(r)?c.set(r,!0):t.push(n),n=n.nextElementSibling;for(let n of t)e.removeChild(n)}for(let e of s.filter(e=>!c.get(e.hash)))for(let t of n(e))t.isCustom?o.appendChild(t.el):a.appendChild(t.el)}}function _y({orig:e,dest:t,brush:n,piece:r,modifiers:i,customSvg:a,label:o,below:s},c,l,u,d,f){return[u.width,u.height,l,d&&`pendingErase`,f,e,t,n,c&&`-`,r&&e2(r),i&&t2(i),a&&`custom-${n2(a.html)},${a.center?.[0]??`o`}`,o&&`label-${n2(o.text)}`,s&&`below`].filter(e=>e).join(`,`)}var e2=e=>[e.color,e.role,e.scale].filter(e=>e).join(`,`),t2=e=>[e.lineWidth,e.hilite].filter(e=>e).join(`,`);function n2(e){let t=0;for(let n=0;n<e.length;n++)t=(t<<5)-t+e.charCodeAt(n)>>>0;return t.toString()}function r2(e,{shape:t,current:n,pendingErase:r,hash:i},a,o,s){let c=t4(s2(J(t.orig),e.orientation),s),l=t.dest?t4(s2(J(t.dest),e.orientation),s):c,u=t.brush&&p2(a[t.brush],t.modifiers),d=o.get(t.dest),f=[];if(u){let e=$(Q(`g`),{cgHash:i});f.push({el:e}),c[0]!==l[0]||c[1]!==l[1]?e.appendChild(i2(t,u,c,l,n,d2(t.dest,o),r)):e.appendChild(function(e,t,n,r,i){let a=m2(),o=(r.width+r.height)/(4*Math.max(r.width,r.height));return $(Q(`circle`),{stroke:e.color,"stroke-width":a[+!n],fill:`none`,opacity:_2(e,n,i),cx:t[0],cy:t[1],r:o-a[1]/2})}(a[t.brush],c,n,s,r))}if(t.label){let e=t.label;e.fill??=t.brush&&a[t.brush].color;let n=t.brush?void 0:`tr`;f.push({el:o2(e,i,c,l,d,n),isCustom:!0})}if(t.customSvg){let e=t.customSvg.center??`orig`,[n,r]=e===`label`?o4(c,l,d).map(e=>e-.5):e===`dest`?l:c,a=$(Q(`g`),{transform:`translate(${n},${r})`,cgHash:i});a.innerHTML=`<svg width="1" height="1" viewBox="0 0 100 100">${t.customSvg.html}</svg>`,f.push({el:a,isCustom:!0})}return f}function i2(e,t,n,r,i,a,o){function s(s){let c=e4(a&&!i),l=r[0]-n[0],u=r[1]-n[1],d=Math.atan2(u,l),f=Math.cos(d)*c,p=Math.sin(d)*c,m=g2(e);return $(Q(`line`),{stroke:s?m.color:t.color,"stroke-width":h2(t,i)*(s?1.14:1),"stroke-linecap":`round`,"marker-end":`url(#arrowhead-${s?m.key:t.key})`,opacity:e.modifiers?.hilite&&!o?1:_2(t,i,o),x1:n[0],y1:n[1],x2:r[0]-f,y2:r[1]-p})}if(!e.modifiers?.hilite)return s(!1);let c=$(Q(`g`),{opacity:t.opacity}),l=$(Q(`g`),{filter:`url(#cg-filter-blur)`});return l.appendChild(n4(n,r)),l.appendChild(s(!0)),c.appendChild(l),c.appendChild(s(!1)),c}function a2(e){let t=$(Q(`marker`),{id:`arrowhead-`+e.key,orient:`auto`,overflow:`visible`,markerWidth:4,markerHeight:4,refX:e.key.startsWith(`hilite`)?1.86:2.05,refY:2});return t.appendChild($(Q(`path`),{d:`M0,0 V4 L3,2 Z`,fill:e.color})),t.setAttribute(`cgKey`,e.key),t}function o2(e,t,n,r,i,a){let o=.4,s=o*.75**e.text.length,c=o4(n,r,i),l=a===`tr`?.4:0,u=$(Q(`g`),{transform:`translate(${c[0]+l},${c[1]-l})`,cgHash:t});u.appendChild($(Q(`circle`),{r:o/2,"fill-opacity":a?1:.8,"stroke-opacity":a?1:.7,"stroke-width":.03,fill:e.fill??`#666`,stroke:`white`}));let d=$(Q(`text`),{"font-size":s,"font-family":`Noto Sans`,"text-anchor":`middle`,fill:`white`,y:.13*.75**e.text.length});return d.innerHTML=e.text,u.appendChild(d),u}var s2=(e,t)=>t===`white`?e:[7-e[0],7-e[1]],c2=(e,t)=>(e%t+t)%t,l2=(e,t)=>c2(e+t,16),u2=e=>[...e].some(t=>[-3,-2,-1,1,2,3].some(n=>e.has(l2(t,n)))),d2=(e,t)=>!!e&&t.has(e)&&u2(t.get(e)),Q=e=>document.createElementNS(`http://www.w3.org/2000/svg`,e),f2=(e,t)=>e&&t.has(e)?t.get(e).size:0;function $(e,t){for(let n in t)Object.prototype.hasOwnProperty.call(t,n)&&e.setAttribute(n,t[n]);return e}var p2=(e,t)=>t?{color:e.color,opacity:Math.round(e.opacity*10)/10,lineWidth:Math.round(t.lineWidth||e.lineWidth),key:[e.key,t.lineWidth].filter(e=>e).join(``)}:e,m2=()=>[3/64,4/64],h2=(e,t)=>(e.lineWidth||10)*(t?.85:1)/64;function g2(e){let t=e.modifiers?.hilite;return{key:t&&`hilite-${t.replace(`#`,``)}`,color:t}}var _2=(e,t,n)=>(e.opacity||1)*(n?.6:t?.9:1),e4=e=>(e?20:10)/64;function t4(e,t){let n=Math.min(1,t.width/t.height),r=Math.min(1,t.height/t.width);return[(e[0]-3.5)*n,(3.5-e[1])*r]}function n4(e,t){let n={from:[Math.floor(Math.min(e[0],t[0])),Math.floor(Math.min(e[1],t[1]))],to:[Math.ceil(Math.max(e[0],t[0])),Math.ceil(Math.max(e[1],t[1]))]};return $(Q(`rect`),{x:n.from[0],y:n.from[1],width:n.to[0]-n.from[0],height:n.to[1]-n.from[1],fill:`none`,stroke:`none`})}var r4=e=>c2(Math.round(e*8/Math.PI),16),i4=(e,t)=>Math.atan2(t[1]-e[1],t[0]-e[0])+Math.PI,a4=(e,t)=>Math.sqrt([e[0]-t[0],e[1]-t[1]].reduce((e,t)=>e+t*t,0));function o4(e,t,n){let r=a4(e,t),i=i4(e,t);if(n&&(r-=33/64,u2(n))){r-=10/64;let e=r4(i);e&1&&[-1,1].some(t=>n.has(l2(e,t)))&&(r-=.4)}return[e[0]-Math.cos(i)*r,e[1]-Math.sin(i)*r].map(e=>e+.5)}function s4(e,t){e.innerHTML=``,e.classList.add(`cg-wrap`);for(let n of og)e.classList.toggle(`orientation-`+n,t.orientation===n);e.classList.toggle(`manipulable`,!t.viewOnly);let n=u_(`cg-container`);e.appendChild(n);let r=u_(`cg-board`),i,a,o,s,c,l;if(n.appendChild(r),t.drawable.visible&&([i,a]=[`cg-shapes-below`,`cg-shapes`].map(e=>c4(e,!0)),[o,s]=[`cg-custom-below`,`cg-custom-svgs`].map(e=>c4(e,!1)),c=u_(`cg-auto-pieces`),n.appendChild(i),n.appendChild(o),n.appendChild(a),n.appendChild(s),n.appendChild(c)),t.coordinates){let e=t.orientation===`black`?` black`:``,r=t.ranksPosition===`left`?` left`:``;if(t.coordinatesOnSquares){let i=t.orientation===`white`?e=>e+1:e=>8-e;sg.forEach((t,a)=>n.appendChild(l4(cg.map(e=>t+e),`squares rank`+i(a)+e+r,a%2==0?`black`:`white`)))}else n.appendChild(l4(cg,`ranks`+e+r,t.ranksPosition===`right`==(t.orientation===`white`)?`white`:`black`)),n.appendChild(l4(sg,`files`+e,_g(t.orientation)))}return t.draggable.enabled&&t.draggable.showGhost&&(l=u_(`piece`,`ghost`),o_(l,!1),n.appendChild(l)),{board:r,container:n,wrap:e,ghost:l,shapes:a,shapesBelow:i,custom:s,customBelow:o,autoPieces:c}}function c4(e,t){let n=$(Q(`svg`),{class:e,viewBox:t?`-4 -4 8 8`:`-3.5 -3.5 8 8`,preserveAspectRatio:`xMidYMid slice`});return t&&n.appendChild(function(){let e=Q(`defs`),t=$(Q(`filter`),{id:`cg-filter-blur`});return t.appendChild($(Q(`feGaussianBlur`),{stdDeviation:`0.013`})),e.appendChild(t),e}()),n.appendChild(Q(`g`)),n}function l4(e,t,n){let r=u_(`coords`,t),i;return e.forEach((e,t)=>{i=u_(`coord`,`coord-${t%2==(n===`white`?0:1)?`light`:`dark`}`),i.textContent=e,r.appendChild(i)}),r}function u4(e,t){if(!e.dropmode.active)return;c1(e),l1(e);let n=e.dropmode.piece;if(n){e.pieces.set(`a0`,n);let r=s_(t),i=r&&u0(r,Z(e),e.dom.bounds());i&&h1(e,`a0`,i)}e.dom.redraw()}function d4(e,t){let n=e.dom.elements.board;if(`ResizeObserver`in window&&new ResizeObserver(t).observe(e.dom.elements.wrap),(e.disableContextMenu||e.drawable.enabled)&&n.addEventListener(`contextmenu`,e=>e.preventDefault()),e.viewOnly)return;let r=m4(e);n.addEventListener(`touchstart`,r,{passive:!1}),n.addEventListener(`mousedown`,r,{passive:!1})}function f4(e,t){let n=[];if(`ResizeObserver`in window||n.push(p4(document.body,`chessground.resize`,t)),!e.viewOnly){let t=h4(e,oy,mv),r=h4(e,sy,hv);for(let e of[`touchmove`,`mousemove`])n.push(p4(document,e,t));for(let e of[`touchend`,`mouseup`])n.push(p4(document,e,r));let i=()=>e.dom.bounds.clear();n.push(p4(document,`scroll`,i,{capture:!0,passive:!0})),n.push(p4(window,`resize`,i,{passive:!0}))}return()=>n.forEach(e=>e())}function p4(e,t,n,r){return e.addEventListener(t,n,r),()=>e.removeEventListener(t,n,r)}var m4=e=>t=>{e.draggable.current?cy(e):e.drawable.current?gv(e):t.shiftKey||l_(t)?e.drawable.enabled&&fv(e,t):e.viewOnly||(e.dropmode.active?u4(e,t):ry(e,t))},h4=(e,t,n)=>r=>{e.drawable.current?e.drawable.enabled&&n(e,r):e.viewOnly||t(e,r)};function g4(e){let t=Z(e),n=r_(e.dom.bounds()),r=e.dom.elements.board,i=e.pieces,a=e.animation.current,o=a?a.plan.anims:new Map,s=a?a.plan.fadings:new Map,c=e.draggable.current,l=o3(e),u=new Set,d=new Set,f=new Map,p=new Map,m,h,g,_,v,y,b,x,S,C;for(h=r.firstChild;h;){if(m=h.cgKey,e3(h)){if(g=i.get(m),v=o.get(m),y=s.get(m),_=h.cgPiece,h.cgDragging&&(!c||c.orig!==m)&&(h.classList.remove(`dragging`),i_(h,n(J(m),t)),h.cgDragging=!1),!y&&h.cgFading&&(h.cgFading=!1,h.classList.remove(`fading`)),g){if(v&&h.cgAnimating&&_===i3(g)){let e=J(m);e[0]+=v[2],e[1]+=v[3],h.classList.add(`anim`),i_(h,n(e,t))}else h.cgAnimating&&(h.cgAnimating=!1,h.classList.remove(`anim`),i_(h,n(J(m),t)),e.addPieceZIndex&&(h.style.zIndex=r3(J(m),t)));_===i3(g)&&(!y||!h.cgFading)?u.add(m):y&&_===i3(y)?(h.classList.add(`fading`),h.cgFading=!0):c3(f,_,h)}else c3(f,_,h)}else if(t3(h)){let e=h.className;l.get(m)===e?d.add(m):c3(p,e,h)}h=h.nextSibling}for(let[e,i]of l)if(!d.has(e)){S=p.get(i),C=S&&S.pop();let a=n(J(e),t);if(C)C.cgKey=e,i_(C,a);else{let t=u_(`square`,i);t.cgKey=e,i_(t,a),r.insertBefore(t,r.firstChild)}}for(let[a,s]of i)if(v=o.get(a),!u.has(a)){if(b=f.get(i3(s)),x=b&&b.pop()){x.cgKey=a,x.cgFading&&(x.classList.remove(`fading`),x.cgFading=!1);let r=J(a);e.addPieceZIndex&&(x.style.zIndex=r3(r,t)),v&&(x.cgAnimating=!0,x.classList.add(`anim`),r[0]+=v[2],r[1]+=v[3]),i_(x,n(r,t))}else{let i=i3(s),o=u_(`piece`,i),c=J(a);o.cgPiece=i,o.cgKey=a,v&&(o.cgAnimating=!0,c[0]+=v[2],c[1]+=v[3]),i_(o,n(c,t)),e.addPieceZIndex&&(o.style.zIndex=r3(c,t)),r.appendChild(o)}}for(let t of f.values())n3(e,t);for(let t of p.values())n3(e,t)}function _4(e){let t=e.dom.elements.wrap.getBoundingClientRect(),n=e.dom.elements.container,r=t.height/t.width,i=Math.floor(t.width*window.devicePixelRatio/8)*8/window.devicePixelRatio,a=i*r;n.style.width=i+`px`,n.style.height=a+`px`,e.dom.bounds.clear(),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-width`,i+`px`),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-height`,a+`px`)}var e3=e=>e.tagName===`PIECE`,t3=e=>e.tagName===`SQUARE`;function n3(e,t){for(let n of t)e.dom.elements.board.removeChild(n)}function r3(e,t){let n=e[1];return`${t?10-n:3+n}`}var i3=e=>`${e.color} ${e.role}`,a3=(e,t)=>e.lastMove?.[1]&&!e.pieces.has(e.lastMove[1])&&e.lastMove[0][0]===`e`&&[`h`,`a`].includes(e.lastMove[1][0])&&e.lastMove[0][1]===e.lastMove[1][1]&&t1(...J(e.lastMove[0]),...J(e.lastMove[1])).some(t=>e.pieces.has(t))?(t>e.lastMove[0]?`g`:`c`)+t[1]:t;function o3(e){let t=new Map;if(e.lastMove&&e.highlight.lastMove)for(let[n,r]of e.lastMove.entries())s3(t,n===1?a3(e,r):r,`last-move`);if(e.check&&e.highlight.check&&s3(t,e.check,`check`),e.selected&&(s3(t,e.selected,`selected`),e.movable.showDests)){for(let n of e.movable.dests?.get(e.selected)??[])s3(t,n,`move-dest`+(e.pieces.has(n)?` oc`:``));for(let n of e.premovable.customDests?.get(e.selected)??e.premovable.dests??[])s3(t,n,`premove-dest`+(e.pieces.has(n)?` oc`:``))}let n=e.premovable.current;if(n)for(let e of n)s3(t,e,`current-premove`);else e.predroppable.current&&s3(t,e.predroppable.current.key,`current-premove`);let r=e.exploding;if(r)for(let e of r.keys)s3(t,e,`exploding`+r.stage);return e.highlight.custom&&e.highlight.custom.forEach((e,n)=>{s3(t,n,e)}),t}function s3(e,t,n){let r=e.get(t);r?e.set(t,`${r} ${n}`):e.set(t,n)}function c3(e,t,n){let r=e.get(t);r?r.push(n):e.set(t,[n])}function l3(e,t,n){let r=new Map,i=[];for(let t of e)r.set(t.hash,!1);let a=t.firstElementChild,o;for(;a;)o=a.getAttribute(`cgHash`),r.has(o)?r.set(o,!0):i.push(a),a=a.nextElementSibling;for(let e of i)t.removeChild(e);for(let i of e)r.get(i.hash)||t.appendChild(n(i))}function u3(e,{shape:t,hash:n},r){let i=t.orig,a=t.piece?.role,o=t.piece?.color,s=t.piece?.scale,c=u_(`piece`,`${a} ${o}`);return c.setAttribute(`cgHash`,n),c.cgKey=i,c.cgScale=s,a_(c,r_(r)(J(i),Z(e)),s),c}var d3=e=>[e.orig,e.piece?.role,e.piece?.color,e.piece?.scale].join(`,`);function f3(e,t){let n=py();ev(n,t||{});function r(){let t=`dom`in n?n.dom.unbind:void 0,r=s4(e,n),i=hg(()=>r.board.getBoundingClientRect()),a=e=>{g4(s),r.autoPieces&&function(e,t){l3(e.drawable.autoShapes.filter(e=>e.piece).map(e=>({shape:e,hash:d3(e),current:!1,pendingErase:!1})),t,t=>u3(e,t,e.dom.bounds()))}(s,r.autoPieces),!e&&r.shapes&&my(s,r)},o=()=>{_4(s),function(e){let t=Z(e),n=r_(e.dom.bounds()),r=e.dom.elements.board.firstChild;for(;r;)(e3(r)&&!r.cgAnimating||t3(r))&&i_(r,n(J(r.cgKey),t)),r=r.nextSibling}(s),r.autoPieces&&function(e){let t=Z(e),n=r_(e.dom.bounds()),r=e.dom.elements.autoPieces?.firstChild;for(;r;)a_(r,n(J(r.cgKey),t),r.cgScale),r=r.nextSibling}(s)},s=n;return s.dom={elements:r,bounds:i,redraw:p3(a),redrawNow:a,unbind:t},s.drawable.prevSvgHash=``,_4(s),a(!1),d4(s,o),t||(s.dom.unbind=f4(s,o)),s.events.insert&&s.events.insert(r),s}return fy(r(),r)}function p3(e){let t=!1;return()=>{t||(t=!0,requestAnimationFrame(()=>{e(),t=!1}))}}var m3=`abcdefgh`,h3=new Map([[`ArrowLeft`,[-1,0]],[`ArrowRight`,[1,0]],[`ArrowUp`,[0,1]],[`ArrowDown`,[0,-1]]]);function g3(e,t,n){let r=h3.get(t);if(!r)return;let i=n===`white`?1:-1;if(!e)return i>0?`e2`:`e7`;let a=(e,t)=>Math.min(7,Math.max(0,e+i*t));return`${m3[a(m3.indexOf(e.charAt(0)),r[0])]}${a(Number(e[1])-1,r[1])+1}`}var _3=180;function e6({view:e,last:t,movable:n,onPremove:r}){let i=new Map;for(let{from:t,to:r}of n===e.turn?e.legal:[])i.set(t,[...i.get(t)??[],r]);return{fen:e.fen,turnColor:e.turn,check:e.check,lastMove:t?.from?[t.from,t.to]:void 0,movable:{color:n,dests:i},premovable:{enabled:r!==void 0}}}function t6(e){let{view:t,orientation:n,last:r,movable:i,premove:a,shapes:o=[],drawn:s=[],marks:c={},config:l}=e,u=j(null),d=j(null),f=j(e);f.current=e;let p=j(!1),[m,h]=k(),[g,_]=k(``),[v,y]=k(),[b,x]=k(0),S=()=>x(e=>e+1),C=e=>void Promise.resolve(f.current.onMove?.(e)).finally(S);A(()=>{if(!u.current)return;let r=f3(u.current,{fen:t.fen,orientation:n,disableContextMenu:!0,animation:{duration:matchMedia(`(prefers-reduced-motion: reduce)`).matches?0:_3},movable:{free:!1,events:{after:(e,t)=>ui(f.current.view,e,t)?y({from:e,to:t}):C(e+t)}},premovable:{events:{set:(e,t)=>f.current.onPremove?.({from:e,to:t}),unset:()=>f.current.onPremove?.()}},drawable:{onChange:e=>{let{onDraw:t,drawn:n=[]}=f.current;t&&p.current?t([...e]):t&&(r.state.drawable.shapes=[...n])}}});return d.current=r,e.groundRef&&(e.groundRef.current=r),()=>r.destroy()},[]),A(()=>{y(void 0),d.current?.set({...e6(e),drawable:{shapes:[...s]}}),l?d.current?.set(l):i||d.current?.cancelMove()},[t.fen,t.legal.length,r?.from,r?.to,i,b]),A(()=>void(l&&d.current?.set(l)),[l]),A(()=>d.current?.set({orientation:n}),[n]),A(()=>d.current?.setAutoShapes(o),[JSON.stringify(o)]),A(()=>d.current?.setShapes([...s]),[JSON.stringify(s)]),A(()=>{if(!d.current)return;let{state:e}=d.current;e.highlight.custom=new Map(Object.entries(m?{...c,[m]:`${c[m]??``} cursor`}:c)),e.premovable.current=a&&[a.from,a.to],e.dom.redraw()},[JSON.stringify(c),m,a]);let w=(e,t)=>{if(!d.current||!e)return;let{selected:n,pieces:r,movable:{color:i,dests:a,free:o},turnColor:s}=d.current.state;n&&n!==e&&!o&&i===s&&(t||r.get(e)?.color!==s)&&!a?.get(n)?.includes(e)&&C(n+e)},T=e=>d.current?.getKeyAtDomPos([e.clientX,e.clientY]),ee=e=>{d.current?.state.dom.bounds.clear(),p.current=e.button!==0||e.shiftKey,p.current||w(T(e),!1)},E=e=>d.current?.state.draggable.current?.started&&w(T(e),!0),te=t=>{if(!d.current||!m&&!t.currentTarget.matches(`:focus-visible`))return;let{pieces:r,selected:i}=d.current.state,a=g3(m,t.key,n);if(a){let t=r.get(a);h(a),_(t?`${a}, ${ng(t.color,t.role,e.variant)}`:a)}else if((t.key===`Enter`||t.key===` `)&&m)w(m,!1),d.current.selectSquare(m===i?null:m),d.current.state.selected&&_(R(`board-picked-up`,{square:m}));else if(t.key===`Escape`)d.current.cancelMove();else return;t.preventDefault()},ne=({from:e,to:t},n)=>{y(void 0),n?C(e+t+n):S()},re=m3.indexOf(v?.to.charAt(0)??``);return U(`div`,{class:`board`,"data-variant":e.variant,tabIndex:0,role:`application`,"aria-label":R(`board-label`),onKeyDown:te,onBlur:()=>h(void 0),children:[U(`div`,{ref:u,"aria-hidden":`true`,onPointerDown:ee,onPointerUp:E}),U(`div`,{class:`unseen`,"aria-live":`polite`,children:g}),v&&U(ig,{color:t.turn,letters:e.promotions??`qrbn`,column:n===`white`?re:7-re,upward:t.turn!==n,onAnswer:e=>ne(v,e)})]})}function n6(e){return e.variant===`raumschach`?U(ag,{...e}):U(t6,{...e})}function r6({from:e,to:t,brush:n}){return{orig:e,dest:e===t?void 0:t,brush:n}}function i6({orig:e,dest:t,brush:n}){return{from:e,to:t??e,brush:n}}function a6({session:e,findings:t}){let[n,r,i,a]=[e.key.value,e.node.value,e.here.value,e.orientation.value],o=t.value?.key===n?t.value:void 0,s=I(),c=async t=>{let r=s.value={key:n,drawings:t.map(i6)};await e.edit({kind:`draw`,drawings:r.drawings},n).finally(()=>s.peek()===r&&(s.value=void 0))},l=s.value?.key===n?s.value.drawings:r?.notes?.drawings,u=i?.board??oi(e.board.value.start,r?.move??void 0);return U(x,{children:[U(eh,{score:i?.score??(o?.isThreat?void 0:o?.lines[0]?.score),orientation:a,off:!i?.score&&(om.value===`false`||o?.isThreat)}),U(n6,{view:u,orientation:a,last:r?.move,movable:i&&u.turn,onMove:t=>e.play([t],n),shapes:[...o?ah(o):[],...function(e){let t=e?.notes?.glyphs.find(e=>e in ff);return t&&e?.move?.to?[{orig:e.move.to,label:{text:pf(t),fill:ff[t]}}]:[]}(r)],drawn:l?.map(r6),onDraw:c})]})}var o6={raumschach:`Bc2 Cc2`,chaturanga:`e3, Nf3…`};function s6({onMove:e,variant:t=`chess`}){let n=j(null),r=()=>{let t=n.current?.value.trim();return n.current?.form?.reset(),t&&e(t)},i=R(`board-type-move`);return U(_m,{class:`move-input`,onSubmit:r,children:U(`input`,{ref:n,"aria-label":i,placeholder:`${i}: ${o6[t]??`e4, Nf3…`}`,autocapitalize:`off`,autocomplete:`off`,spellcheck:!1,maxLength:20})})}function c6({kind:e,changes:t,isOpen:n,onRestore:r}){let{answer:i=[],refresh:a}=hl(`trash?changes=${t}`),{error:o,attempt:s}=ef(),c=i.filter(({item:t})=>t.kind===e);if(c.length===0)return null;let l=e=>s(()=>B(`trash/restore`,e).then(a).then(r)),u=async()=>{await rf(R(`trash-empty-question`),R(`trash-empty`))&&(await B(`trash`,c.map(({item:e})=>e),`DELETE`),a())};return U(`details`,{class:`trash`,open:n,children:[U(`summary`,{children:R(`trash-title`,{count:c.length})}),U(`ul`,{class:`games scrolling`,children:c.map(({item:e,title:t})=>U(`li`,{children:[U(`span`,{class:`summary`,children:U(`span`,{children:tl(t)})}),U(W,{onClick:()=>l(e),children:R(`trash-restore`)})]},e.id))}),U(K,{error:o}),U(`p`,{class:`row`,children:[U(`span`,{class:`faint grow`,children:R(`trash-kept`)}),U(W,{onClick:()=>s(u),children:R(`trash-empty`)})]})]})}var l6=100,u6=8;function d6({current:e,onClose:t}){let n=hl(`boards`),[r,i]=[I(``),I(0)],{error:a,attempt:o}=ef(),s=n.answer??[],c=s.filter(({title:e})=>Object.values(e).join(` `).toLowerCase().includes(r.value.trim().toLowerCase())),l=async t=>{let r={kind:`board`,id:t.id};await B(`trash`,r),i.value++,n.refresh(),t.id===e&&(dd(R(`analysis-board-deleted`),()=>B(`trash/restore`,r).then(()=>iu(_p(t)))),iu(`analysis?deleted`))};return U(_d,{title:R(`analysis-boards`),onClose:t,children:[s.length>u6&&U(`input`,{type:`search`,"aria-label":R(`analysis-find-board`),placeholder:R(`analysis-find-board`),onInput:e=>r.value=e.currentTarget.value}),n.answer?.length===0&&U(`p`,{class:`faint`,children:R(`analysis-no-boards`)}),U(`ul`,{class:`games scrolling`,children:c.slice(0,l6).map(n=>{let{id:r,game:i,title:a,visited:s}=n,c=new Date(s).toLocaleDateString(rl(),{dateStyle:`medium`}),u=[r===e&&R(`analysis-board-open`),i!==null&&R(`analysis-board-stored`),c,el(a)&&a.name,tl(a)!==a.preview&&a.preview];return U(`li`,{children:[U(`a`,{class:`summary`,href:`#/${_p(n)}`,onClick:()=>void t(),children:[U(`strong`,{children:tl(a)}),U(`span`,{class:`faint`,children:u.filter(Boolean).join(` · `)})]}),i===null&&U(lu,{icon:`remove`,label:R(`games-delete`,{title:tl(a)}),onClick:()=>o(()=>l(n))})]},r)})}),c.length>l6&&U(`p`,{class:`faint`,children:R(`games-range`,{first:1,last:l6,total:c.length})}),U(K,{error:a??n.error}),U(c6,{changes:i.value,kind:`board`,isOpen:i.value>0,onRestore:n.refresh}),U(`div`,{class:`row end`,children:U(W,{onClick:t,children:R(`shell-close`)})})]})}var f6=[`White`,`WhiteElo`,`Black`,`BlackElo`,`Date`,`Site`,`Round`];function p6({session:e,onClose:t}){let{tags:n,isPlayed:r}=e.board.peek(),i=j({}).current,{error:a,attempt:o}=ef(),s=e=>U(mm,{label:R(`tag-${e.toLowerCase()}`),children:U(`input`,{defaultValue:n[e],placeholder:e===`Date`?`2024.12.31`:void 0,onInput:t=>i[e]=t.currentTarget.value})},e),c=[...new Set([``,`1-0`,`0-1`,`1/2-1/2`,n.Result??``])].map(e=>[e,nl(e)||R(`tag-no-result`)]);return U(_d,{title:R(`analysis-details`),onClose:t,children:U(_m,{class:`stack`,onSubmit:()=>o(()=>e.edit({kind:`tags`,tags:i}).then(t)),children:[s(`Event`),U(`div`,{class:`pairs details`,children:[f6.map(s),U(hm,{label:R(`tag-result`),options:c,value:i.Result??n.Result??``,disabled:r,onChange:e=>i.Result=e===n.Result?void 0:e})]}),U(K,{error:a}),U(`div`,{class:`row end`,children:[U(W,{onClick:t,children:R(`shell-cancel`)}),U(`button`,{class:`primary`,children:R(`analysis-done`)})]})]})})}function m6({session:e,name:t,onClose:n}){let{id:r,game:i,revision:a,start:o,trouble:s}=e.board.value,c=e.node.value?.move?.fen??o,l=hl(`boards/${r}/pgn?revision=${a}`),u=l.isFresh&&e.unsaved.value===0?l.answer:void 0,{error:d,attempt:f}=ef(),p=I(``),m=(e,t)=>U(W,{disabled:!t,onClick:()=>f(()=>navigator.clipboard.writeText(t??``).then(()=>p.value=e)),children:[e,p.value===e&&` ✓`]});return U(_d,{title:R(`analysis-save-title`),onClose:n,children:[U(`p`,{role:`status`,children:s?R(`analysis-unkept`,{why:s}):R(i===null?`analysis-kept-as-board`:`analysis-kept-as-game`)}),U(`div`,{class:`row`,children:[U(W,{class:`primary`,disabled:i!==null,onClick:()=>f(()=>e.act(`store`)),children:R(`analysis-store`)}),U(W,{onClick:()=>f(()=>tm(e)),children:R(`analysis-make-copy`)})]}),U(K,{error:d??l.error}),U(`div`,{class:`row`,children:[U(`input`,{class:`grow`,"aria-label":`FEN`,readOnly:!0,value:c}),m(R(`analysis-copy-fen`),c)]}),U(`textarea`,{"aria-label":`PGN`,readOnly:!0,rows:8,value:u??``}),U(`div`,{class:`row end`,children:[m(R(`analysis-copy-pgn`),u),U(W,{disabled:!u,onClick:()=>id(`${t.replace(/[^\p{L}\p{N}]+/gu,`-`).slice(0,80)}.pgn`,u??``),children:R(`analysis-download`)}),U(W,{onClick:n,children:R(`shell-close`)})]})]})}function h6({session:e,name:t,dialog:n}){let{id:r,game:i,start:a}=e.board.value,o=()=>new URLSearchParams({fen:e.node.peek()?.move?.fen??a}).toString(),s=t=>()=>e.settled().then(t),c=()=>n.value=void 0;return U(x,{children:[U(s6,{onMove:t=>e.play([t])}),U(`div`,{class:`tools`,children:[U(W,{onClick:s(()=>n.value=`boards`),children:R(`analysis-boards`)}),U(W,{onClick:s(()=>em(`empty`)),children:R(`analysis-new`)}),U(W,{onClick:()=>n.value=`open`,children:R(`analysis-open`)}),U(W,{onClick:()=>n.value=`save`,children:R(`analysis-save`)}),U(W,{onClick:s(()=>nu(`editor?${o()}&side=${e.orientation.peek()}`)),children:R(`analysis-edit`)}),U(W,{onClick:s(()=>nu(`play/new?${o()}`)),children:R(`analysis-play`)}),U(W,{disabled:!e.nodes.value.get(`0`)?.children.length,onClick:s(()=>nu(i===null?`review/board/${r}`:`review/${i}`)),children:R(`games-review`)})]}),n.value===`boards`&&U(d6,{current:r,onClose:c}),n.value===`details`&&U(p6,{session:e,onClose:c}),n.value===`open`&&U(im,{onClose:c}),n.value===`save`&&U(m6,{session:e,name:t,onClose:c})]})}var g6;function _6({path:[e],query:t}){let[n,r,i,a]=[`board`,`fen`,`ply`,`side`].map(e=>t.get(e));return{from:e?{game:Number(e)}:n?{board:Number(n)}:r?{fen:r}:`latest`,ply:/^\d{1,9}$/.test(i??``)?Number(i):void 0,side:a===`black`||a===`white`?a:void 0}}function eb(e){A(()=>{let t=new AbortController,n={signal:t.signal};return addEventListener(`focus`,()=>e.refresh(),n),addEventListener(`pagehide`,()=>e.leave(),n),addEventListener(`beforeunload`,t=>e.unsaved.peek()>+(ol.peek()===`open`)&&t.preventDefault(),n),()=>{t.abort(),e.leave()}},[]),A(()=>{let t=function(e){let t=g6?.board.peek(),n=!!g6?.nodes.peek().get(`0`)?.children.length;if(t&&t.id!==e.id&&(t.canUndo||t.game===null&&(n||t.start!==`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`)))return dd(R(`analysis-previous-kept`),()=>(g6=void 0,nu(_p(t))))}(e.board.peek());return g6=e,t},[e.board.value.revision]);let t=_p(e.board.value);A(()=>ru(t),[t])}function tb({session:e}){let[t,n]=[I(),I()],{Event:r=``,White:i=``,Black:a=``,Result:o=``}=e.board.value.tags,{trouble:s}=e.board.value,c=el({white:i,black:a}),l=c||r||R(`analysis-untitled`);H(c||r||R(`shell-analysis`)),eb(e);let u=t=>{let[n,r]=[e.nodes.peek(),e.node.peek()],i=t===`last`?function(e,t){for(let n=e.get(t);n;n=_f(e,n))t=n.key;return t}(n,e.key.peek()):{first:`0`,previous:r?.parent,next:r?.children[0]}[t];t===`next`&&i&&ed(n.get(i)?.move?.san??``),e.visit(i)},d=t=>{let n=ep(e.nodes.peek(),e.node.peek());e.visit(n[n.indexOf(e.key.peek())+t])};return V({ArrowUp:()=>d(-1),ArrowDown:()=>d(1),"mod+s":()=>n.value=`save`}),U(od,{class:`analysis`,title:R(`shell-analysis`),stage:U(a6,{session:e,findings:t}),below:U(h6,{session:e,name:l,dialog:n}),children:[s&&U(`p`,{class:`problem drawer`,role:`alert`,children:R(`analysis-unkept`,{why:s})}),U(lh,{session:e,findings:t}),U(W,{class:`board-title`,title:R(`analysis-details`),onClick:()=>n.value=`details`,children:[U(`span`,{children:[U(`strong`,{children:l}),` `,c&&!e.board.value.isPlayed&&U(`span`,{class:`faint`,children:r})]}),U(`strong`,{class:`result`,children:nl(o)}),U(cu,{name:`pencil`})]}),U(um,{session:e}),U(rd,{onJump:u,onFlip:()=>e.flip()})]})}var nb=200,rb;async function ib(e){let t=e.size<=nb?(await e.text()).trim():``;return/^\w+(\/\w+){7}\b.*$/.test(t)?t:void 0}function ab(e){A(()=>(rb=e,()=>void(rb===e&&(rb=void 0))))}function ob(e){A(()=>{let t=t=>{let n=t?.getData(`text/plain`).trim(),r=t?.files[0]??(n?new Blob([n]):void 0);r&&(rb??e)(r)};addEventListener(`paste`,e=>{var n;return(n=e.target)instanceof Element&&n.closest(`input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog`)!==null||t(e.clipboardData)}),addEventListener(`dragover`,e=>e.preventDefault()),addEventListener(`drop`,e=>{e.preventDefault(),t(e.dataTransfer)})},[])}var sb=[`king`,`queen`,`rook`,`bishop`,`knight`,`pawn`];function cb({tool:e,ground:t}){let n=e.value,r=(r,i)=>{let a=n=>{e.value=`hand`,t.current?.state.dom.bounds.clear(),t.current?.dragNewPiece({color:r,role:i},n,!0)},[o,s]=[ng(r,i),typeof n==`object`&&n.color===r&&n.role===i];return U(W,{repeats:!0,title:o,"aria-label":o,"aria-pressed":s,onMouseDown:e=>e.button===0&&a(e),onClick:()=>e.value={color:r,role:i},children:U(rg,{color:r,role:i})},r+i)},i=t=>U(lu,{icon:t,label:R(`editor-${t}`),"aria-pressed":n===t,onClick:()=>e.value=t});return U(`div`,{class:`palette`,children:[sb.map(e=>r(`white`,e)),i(`hand`),sb.map(e=>r(`black`,e)),i(`remove`)]})}var lb=`8/8/8/8/8/8/8/8 w - - 0 1`,ub={pieces:0,turn:1,castling:2,enPassant:3};function db(e){let t=e.trim().split(/\s+/);return lb.split(` `).map((e,n)=>t[n]||e)}function fb(e){return U(`a`,{class:`tile`,href:e.href,"data-variant":e.variant,children:[U(rg,{color:`white`,role:e.role}),U(`span`,{children:[U(`strong`,{children:e.title}),e.children]})]})}var pb=new Map([[`chess960`,{role:`rook`,rules:3,pieces:[]}],[`antichess`,{role:`king`,rules:4,pieces:[]}],[`chaturanga`,{role:`bishop`,rules:3,pieces:[`queen`,`bishop`,`pawn`]}],[`raumschach`,{role:`unicorn`,rules:3,pieces:[`rook`,`bishop`,`unicorn`,`queen`,`knight`,`pawn`]}]]);function mb(e){return e===`chess`||e===`chess960`}function hb(e){return e===`chess`||pb.has(e)?R(`word-${e}`):e}function gb(){return U(`div`,{class:`tiles`,children:[...pb].map(([e,{role:t}])=>U(fb,{href:`#/rules/${e}`,role:t,title:hb(e),variant:e,children:U(`span`,{class:`faint`,children:R(`rules-${e}-summary`)})},e))})}function _b({game:e,onDelete:t}){let{id:n,variant:r,plies:i,eco:a,opening:o,found_at:s}=e,[c,l]=[el(e),_c(e.event)],u=c||l||R(`games-untitled`),d=R(`games-moves`,{count:Math.ceil(i/2)}),f=[r!==`chess`&&hb(r),il(e.date),d,o&&`${a??``} ${o}`,c&&l],p=e.source===`play`&&e.result===`*`;return U(`li`,{children:[U(`a`,{class:`summary`,href:`#/${mb(r)?`analysis`:`replay`}/${n}${s===void 0?``:`?ply=${s}`}`,children:[U(`strong`,{children:u}),U(`span`,{class:`faint`,children:f.filter(Boolean).join(` · `)})]}),U(`span`,{class:`result`,children:nl(e.result)}),p&&U(`a`,{class:`button primary`,href:`#/play/${n}`,children:R(`games-resume`)}),!p&&mb(r)&&i>0&&U(`a`,{class:`button`,href:`#/review/${n}`,children:R(`games-review`)}),U(lu,{icon:`remove`,label:R(`games-delete`,{title:u}),onClick:()=>t(u)})]})}var e8=25,t8=[`player`,`opening`,`fen`],n8=F(0);function r8(e){return new URLSearchParams(Object.entries(e).flatMap(([e,t])=>t.trim()?[[e,t.trim()]]:[])).toString()}async function i8(e,t){let n={kind:`game`,id:e};await B(`trash`,n),n8.value++,dd(R(`games-deleted`,{title:t}),()=>B(`trash/restore`,n).then(()=>n8.value++))}function a8({tally:{added:e,known:t,bad:n,problems:r}}){return U(x,{children:[U(`p`,{children:[R(`games-imported`,{count:e}),t>0&&R(`games-known`,{count:t}),n>0&&R(`games-bad`,{count:n})].filter(Boolean).join(` `)}),r.map((e,t)=>U(K,{error:e},t))]})}function o8(e,t,n,r){let{isWhite:i,number:a}=si(e.fen),o=U(`button`,{type:`button`,class:q(`move`,n&&`undone`,!i&&`second`,r?.kind),value:t+1,tabIndex:-1,disabled:n,children:[e.san,r?.mark,r&&U(`small`,{children:r.aside})]},t);return i||t===0?[U(`span`,{children:a},`number ${t}`),o]:[o]}function s8({moves:e,notes:t,undone:n,ply:r,onLook:i}){let a=j(null),o=M(()=>[...e,...n??[]].flatMap((n,r)=>o8(n,r,r>=e.length,t?.[r])),[e,t,n]);return A(()=>{let e=a.current?.querySelector(`[value="${r}"]`);e?.classList.add(`current`);let t=()=>ad(a.current,e??a.current?.firstElementChild);t();let n=new ResizeObserver(t);return a.current&&n.observe(a.current),()=>{n.disconnect(),e?.classList.remove(`current`)}},[r,o]),U(`div`,{ref:a,class:`sheet`,role:`group`,"aria-label":R(`board-moves`),tabIndex:0,onClick:({target:e})=>e instanceof HTMLButtonElement&&i(Number(e.value)),children:o})}function c8({replay:{variant:e,white:t,black:n,result:r,side:i,start:a,moves:o}}){let[s,c]=[I(o.length),I(i)],[l,u]=[o[s.value-1],el({white:t,black:n})||R(`games-untitled`)];return H(u),U(od,{title:u,variant:e,stage:U(n6,{variant:e,view:oi(a,l),last:l,orientation:c.value}),children:[U(`p`,{class:`replay-note`,children:[U(`strong`,{children:u}),` `,nl(r),` `,!mb(e)&&U(`a`,{href:`#/rules/${e}`,children:hb(e)})]}),U(s8,{moves:o,ply:s.value,onLook:e=>s.value=e}),U(rd,{onJump:e=>s.value=nd(e,s.peek(),o.length),onFlip:()=>c.value=ai(c.peek())}),!mb(e)&&U(`p`,{class:`replay-note faint`,children:R(`games-only-chess`)})]})}var l8=e=>e.tasks.filter(e=>e.solved).length;function u8({name:e,tasks:t}){return`#/learn/${e}/${Math.max(0,t.findIndex(e=>!e.solved))+1}`}function d8({lesson:e}){let[t,n]=[l8(e),e.tasks.length];return U(fb,{href:u8(e),role:e.role,title:z(e.title),children:[U(`span`,{class:`faint`,children:z(e.summary)}),U(`span`,{class:`stars`,role:`img`,"aria-label":R(`learn-stars`,{solved:t,total:n}),children:[`★`.repeat(t),U(`span`,{children:`☆`.repeat(n-t)})]})]})}function f8({course:{lessons:e,trouble:t}}){H(R(`learn-title`));let n=e.reduce((e,t)=>e+l8(t),0),r=e.flatMap(e=>e.tasks).length,i=e.find(e=>l8(e)<e.tasks.length),a=[...new Set(e.map(e=>z(e.section)))];return U(`section`,{class:`wide stack syllabus`,children:[U(`div`,{class:`row`,children:[U(`h1`,{children:R(`learn-heading`)}),U(`p`,{class:`grow faint`,children:R(`learn-stars`,{solved:n,total:r})}),U(`a`,{class:`button primary`,href:i?u8(i):`#/play/new?level=200`,children:i?R(n?`learn-continue`:`learn-begin`,{lesson:i.title}):R(`learn-first-game`)})]}),U(K,{error:t}),a.map(t=>U(x,{children:[U(`h2`,{children:t}),U(`div`,{class:`tiles`,children:e.map(e=>z(e.section)===t&&U(d8,{lesson:e},e.name))})]},t)),U(`h2`,{children:R(`learn-other-games`)}),U(gb,{})]})}var p8=async function(){let e=[localStorage,sessionStorage],t=e.flatMap(e=>ec(`solved`,()=>e)??[]);if(t.length===0)return!1;await B(`lessons`,t.map(String));for(let t of e)t.removeItem(`ferz.solved`);return!0}().catch(()=>!1),m8=600,h8={going:`move`,solved:`success`,failed:`refused`},g8=class{route;view=F();pause=F();hint=F();error=F();queue=Promise.resolve();timer;constructor(e){this.route=e,this.inTurn(async()=>{let t=await B(e);this.show(t,t.moves.length===0)})}play(e){return this.inTurn(async t=>{if(t?.standing!==`going`)return;let n=await B(this.route,[...t.moves,e]);_u(n.refusal?`refused`:h8[n.standing]),this.show(n,!n.refusal)})}keep(e){return this.inTurn(async t=>this.show(await B(this.route,t?.moves.slice(0,e)??[]),e===0))}askForHint(){return this.inTurn(async e=>{e?.standing===`going`&&(this.hint.value=await B(`${this.route}/hint`,e.moves))})}inTurn(e){return this.queue=this.queue.then(()=>e(this.view.peek())).catch(e=>void(this.error.value=e))}show(e,t){clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.pause.value=void 0,m8),an(()=>{this.view.value=e,this.pause.value=t&&e.beforeReply||void 0,this.hint.value=this.error.value=void 0})}};function _8({lesson:e,number:t,following:n}){return t<e.tasks.length?[R(`learn-next`),`learn/${e.name}/${t+1}`]:n?[R(`learn-next-lesson`,{lesson:n.title}),`learn/${n.name}`]:[R(`learn-first-game`),`play/new?level=200`]}function ex({lesson:e,number:t}){return U(`nav`,{class:`steps`,"aria-label":R(`learn-tasks`),children:e.tasks.map(({solved:n},r)=>U(`a`,{href:`#/learn/${e.name}/${r+1}`,class:q(n&&`solved`),"aria-label":R(n?`learn-task-solved`:`learn-task`,{number:r+1}),"aria-current":r+1===t?`step`:void 0,children:[r+1,n&&` ★`]},r))})}function tx(e){let{lesson:t,number:n,onSolved:r}=e,i=M(()=>new g8(`lessons/${t.name}/${n}`),[]),a=j(null),o=j(null),[s,c,l]=[i.view.value,i.pause.value,i.hint.value],u=!!s?.moves.length;if(H(z(t.title)),V({h:()=>i.askForHint(),u:()=>i.keep(-1)}),ct(()=>{s?.standing===`solved`&&r(),s&&s.standing!==`going`&&a.current?.querySelector(`button`)?.focus()},[s?.standing]),ct(()=>void((l??s?.refusal)&&o.current?.scrollIntoView({block:`nearest`})),[l,s]),!s)return U(pu,{error:i.error.value});let{standing:d,refusal:f,culprit:p}=s,m=c??s.scene,h=Object.fromEntries([...m.stars.map(e=>[e,`star`]),...p&&!l?[[p,`culprit`]]:[]]),g=l?.message??f??(c&&d===`going`?null:s.message),_=!c&&s.beforeReply&&(!u||d===`failed`)&&m.last,v=l&&!c?[li(l.step,`green`)]:_?[li(_,d===`failed`?`red`:`paleBlue`)]:[],[y,b]=_8(e),x=e=>i.play(e),S=d!==`solved`&&s.moves.length>1,C=t.tasks[n-1]?.instruction;return U(od,{class:`padded lesson`,stage:U(n6,{view:m.view,last:m.last,orientation:`white`,movable:d===`going`&&!c?`white`:void 0,onMove:x,marks:h,shapes:v}),children:[U(`div`,{class:`lesson-heading`,children:[U(rg,{color:`white`,role:t.role}),U(`h1`,{children:z(t.title)})]}),U(`p`,{class:`instruction`,children:[C&&z(C),m.stars.length>0&&U(`span`,{class:`unseen`,children:[` `,R(`learn-stars-at`,{squares:m.stars.join(`, `)})]})]}),U(`p`,{ref:o,class:q(`feedback`,!l&&(f?`failed`:d)),role:`status`,children:g&&z(g)}),U(`div`,{class:`row`,ref:a,children:[d===`solved`&&U(W,{class:`primary`,onClick:()=>nu(b),children:y}),d===`going`&&U(W,{onClick:()=>i.askForHint(),children:R(`learn-hint`)}),S&&U(W,{class:q(d===`failed`&&`primary`),onClick:()=>i.keep(-1),children:R(`learn-take-back`)}),u&&U(W,{class:q(d===`failed`&&!S&&`primary`),onClick:()=>i.keep(0),children:R(`learn-again`)})]}),U(K,{error:i.error.value??s.trouble}),U(ex,{...e}),U(s6,{onMove:x}),U(`a`,{href:`#/learn`,children:[`‹ `,R(`learn-all-lessons`)]})]})}function nx(e){nu(`play/start`,{...e,seed:Math.floor(Math.random()*(2**53-1))})}function rx({game:e,view:t,deed:n,onClose:r}){let{person:i}=e,a=t=>(r(),e.act(n===`resign`?{resign:t}:{offerDraw:t})),o=e=>[...new Set([R(`word-${e}`),gc(t[e].name)])].join(`: `);return U(_d,{title:R(i?`play-resign-question`:n===`resign`?`play-who-resigns`:`play-who-offers`),onClose:r,children:U(`div`,{class:`row end`,children:[U(W,{onClick:r,children:R(`shell-cancel`)}),(i?[i]:[`white`,`black`]).map(e=>U(W,{class:n===`resign`?`danger`:`primary`,onClick:()=>a(e),children:i?R(`play-resign`):o(e)},e))]})})}function ix({game:e,view:t}){let n=I(),{person:r}=e,i=e.isLive.value,a=i&&t.phase!==`over`,o=i&&t.canUndo&&(()=>e.act(`undo`)),s=i&&t.undone.length>0&&(()=>e.act(`redo`)),c=i&&t.phase===`person`&&(()=>(e.look(1/0),e.act(`hint`))),l=i&&t.phase===`thinking`&&(()=>e.act(`moveNow`)),u=a&&(()=>r?e.act({offerDraw:r}):n.value=`offerDraw`),d=a&&(()=>n.value=`resign`);V({u:o,"mod+z":o,r:s,"mod+y":s,"mod+shift+z":s,h:c,m:l}),A(()=>void(n.value=void 0),[a]);let f=e=>({"aria-disabled":!e,onClick:()=>e&&e()});return U(`div`,{class:`actions`,children:[U(G,{icon:`undo`,label:R(`play-take-back`),repeats:!0,...f(o)}),U(G,{icon:`redo`,label:R(`play-redo`),repeats:!0,...f(s)}),U(G,{icon:`hint`,label:R(`play-hint`),...f(c)}),r&&U(G,{icon:`hurry`,label:R(`play-move-now`),...f(l)}),U(G,{icon:`draw`,label:R(`play-draw`),...f(u)}),U(G,{icon:`resign`,label:R(`play-resign`),...f(d)}),n.value&&U(rx,{game:e,view:t,deed:n.value,onClose:()=>n.value=void 0})]})}function ax({variant:e}){let{rules:t=0,pieces:n=[]}=pb.get(e)??{};return U(`div`,{class:`rules`,"data-variant":e,children:[U(`ul`,{children:Array.from({length:t},(t,n)=>U(`li`,{children:R(`rules-${e}-${n+1}`)},n))}),n.map(t=>U(`p`,{children:[U(rg,{color:`white`,role:t}),U(`span`,{children:R(`rules-${e}-${t}`)})]},t))]})}function ox({variant:e}){let t=I(!1),n=()=>t.value=!1;return U(x,{children:[U(W,{class:`link`,onClick:()=>t.value=!0,children:R(`rules-link`)}),t.value&&U(_d,{title:hb(e),onClose:n,children:[U(ax,{variant:e}),U(W,{onClick:n,children:R(`shell-close`)})]})]})}function sx({view:{variant:e,opening:t},opinion:n}){return U(`div`,{class:`opinion`,children:[n&&U(th,{score:n.score}),n&&U(`span`,{class:`faint`,children:R(`play-depth`,{depth:n.depth})}),U(`span`,{class:n?`gist`:`gist faint`,children:n?.line??(e===`chess`?t:hb(e))}),pb.has(e)&&U(ox,{variant:e})]})}var cx=class{view=F();toldAt=0;lostAt=0;isLive=F(!1);looking=F();ply=nr(()=>this.looking.value??this.view.value?.moves.length??0);premove=F();refusal=F();socket;waiting=[];lastAnswer=Promise.resolve();constructor(e){let t=()=>{let t=this.view.peek()?.id;return t?{resume:t}:e};this.socket=new dm(`play`,{greeting:t,hear:e=>`game`in e?this.see(e.game):this.answer(e.answer)}),this.socket.isOpen.subscribe(e=>e||this.lose())}act(e){let t=this.view.peek();return!t||!this.isLive.peek()||!this.socket.send({act:{stage:t.stage,action:e}})?Promise.resolve():(this.refusal.value=void 0,(e===`undo`||e===`redo`)&&(this.premove.value=void 0),this.lastAnswer=new Promise(e=>this.waiting.push(e)))}async type(e){await this.lastAnswer,this.looking.value=void 0,await this.act({move:e})}look(e){this.looking.value=e<(this.view.value?.moves.length??0)?e:void 0}get person(){let e=this.view.value?.engine;return e?ai(e):void 0}see(e){let t=this.view.peek(),n=t?.moves??[],r=e.kept===n.length&&e.moves.length===0,i=r?n:[...n.slice(0,e.kept),...e.moves],a=r&&t?.undone.length===e.undone.length?t.undone:e.undone,o=t!==void 0&&(i.length!==n.length||e.board.fen!==t.board.fen);this.toldAt=performance.now(),an(()=>{this.view.value={...e,moves:i,undone:a},this.isLive.value=!0,(o||e.ending||e.warning)&&(this.refusal.value=void 0),o&&(this.looking.value=void 0),(e.ending||e.warning)&&(this.premove.value=void 0)}),e.id!==null&&e.id!==t?.id&&ru(`play/${e.id}`),o&&ed(i.length>n.length?i.at(-1)?.san??``:``),t&&!t.ending&&e.ending&&_u(e.ending.winner&&e.ending.winner!==e.engine?`success`:`end`),this.playPremove()}answer(e){e&&(_u(`refused`),this.refusal.value=e,this.premove.value=void 0),this.waiting.shift()?.(),this.playPremove()}playPremove(){let[e,t]=[this.view.peek(),this.premove.peek()];if(!t||e?.phase!==`person`||this.waiting.length>0)return;this.premove.value=void 0;let n=e.board.legal.find(({from:e,to:n})=>e===t.from&&n===t.to);n&&this.act({move:n.from+n.to+(n.promotes?`q`:``)})}lose(){this.isLive.peek()&&(this.lostAt=performance.now()),this.isLive.value=!1,this.premove.value=this.refusal.value=void 0;for(let e of this.waiting.splice(0))e()}};function lx(e,{text:t,winner:n}){let{id:r,rematch:i,engine:a}=e,o=mb(e.variant)&&r!==null&&e.moves.length>0;return{kind:`ending`,headline:n&&a?R(n===a?`play-ferz-wins`:`play-you-win`):void 0,text:`${z(t)}.`,buttons:[o&&U(`a`,{class:`button primary`,href:`#/review/${r}`,children:R(`play-review`)}),o&&U(`a`,{class:`button`,href:`#/analysis/${r}?side=${e.orientation}`,children:R(`play-analyse`)}),i&&U(W,{onClick:()=>nx(i),children:R(`play-again`)})]}}function ux(e){if(e.phase===`paused`)return R(`play-coach-looks`);if(e.phase===`thinking`||e.isAnswerDue)return R(`play-thinking`);let t=e.engine?R(`play-your-move`):R(`play-to-move`,{colour:e.board.turn});return e.board.check?R(`play-check`,{turn:t}):t}function dx(e,t){let n=(t,n,r)=>U(W,{class:r,onClick:()=>e.act(n),children:t}),r=e.socket.farewell.value;if(r)return{kind:`trouble`,text:z(r),buttons:[U(W,{onClick:()=>e.socket.open(),children:R(`shell-retry`)})]};if(!e.isLive.value)return{kind:`trouble`,text:R(`play-disconnected`)};if(t.warning){let e=[n(R(`play-take-it-back`),`undo`,`primary`),n(R(`play-keep-move`),`keepMove`)];return{kind:`question`,headline:R(`play-are-you-sure`),text:t.warning.map(z).join(` `),buttons:e}}return t.ending?lx(t,t.ending):e.looking.value===void 0?e.refusal.value?{kind:`trouble`,text:z(e.refusal.value)}:t.drawOffer&&t.drawOffer!==e.person?{kind:`question`,text:t.engine?R(`play-ferz-offers`):R(`play-offers`,{colour:t.drawOffer}),buttons:[n(R(`play-accept`),`acceptDraw`,`primary`),n(R(`play-decline`),`declineDraw`)]}:t.hint?{text:R(`play-hint-is`,{san:t.hint.san})}:t.claim&&t.phase===`person`?{kind:`question`,text:z(t.claim),buttons:[n(R(`play-claim`),`claimDraw`)]}:t.notice?{kind:`question`,text:`${z(t.notice)} ${ux(t)}`}:t.reopened&&t.id!==null?{kind:`question`,text:R(`play-reopened`)}:{text:ux(t)}:{kind:`earlier`,text:R(`play-earlier`),buttons:[U(W,{class:`link`,onClick:()=>e.look(1/0),children:R(`play-back-to-game`)})]}}function fx({game:e,view:t}){let{kind:n,headline:r,text:i,buttons:a}=dx(e,t);return U(`div`,{class:q(`notice`,n),children:[U(`p`,{role:`status`,class:q(n===`earlier`&&`unseen`),children:[r&&U(`strong`,{children:[r,` `]}),i]}),a&&U(`div`,{class:`row`,children:a})]})}var px=2e4,mx=100;function hx(e){let t=Math.floor(e/1e3),[n,r]=[Math.floor(t/3600),Math.floor(t/60)%60],i=e=>String(e).padStart(2,`0`),a=e<px?`.${Math.floor(e/100)%10}`:``;return`${n?`${n}:${i(r)}`:r}:${i(t%60)}${a}`}function gx({game:e,view:t,color:n,told:r}){let[,i]=k(0),a=t.running===n,o=a&&e.isLive.value;ct(()=>{let e=o?setInterval(()=>i(e=>e+1),mx):void 0;return()=>clearInterval(e)},[o]);let s=a?(o?performance.now():e.lostAt)-e.toldAt:0,c=Math.max(0,r-s);return U(`div`,{class:q(`clock`,o&&`running`,c<px&&`low`),role:`timer`,"aria-label":R(`play-clock`,{colour:n}),children:hx(c)})}function _x({place:e,...t}){let{game:n,view:r,color:i}=t,{name:a,milliseconds:o,surplus:s,lead:c}=r[i],l=n.looking.value===void 0&&s.length>0,u=s.map(e=>ng(ai(i),e,r.variant)).join(`, `);return U(`div`,{class:q(`seat`,e,r.phase!==`over`&&r.board.turn===i&&`to-move`),children:[U(`div`,{class:`who`,children:[U(`strong`,{children:gc(a)}),l&&U(`span`,{class:`captures`,role:`img`,"aria-label":R(`play-captures`,{pieces:u}),children:[s.map((e,t)=>U(rg,{color:ai(i),role:e},t)),c>0&&U(`b`,{children:[`+`,c]})]})]}),o!==null&&U(gx,{...t,told:o})]})}function e5({game:e,view:t}){let n=e.looking.value===void 0,r=t.moves[e.ply.value-1],i=n&&e.isLive.value&&t.phase!==`over`&&!t.warning,a=[t.hint&&li(t.hint,`green`),t.punishment&&li(t.punishment,`red`)];return U(n6,{variant:t.variant,view:n?t.board:oi(t.start,r),orientation:t.orientation,last:r,movable:i?e.person??(t.phase===`person`?t.board.turn:void 0):void 0,onMove:t=>e.act({move:t}),promotions:t.promotions,premove:e.premove.value,onPremove:e.person&&(t=>e.premove.value=t),shapes:n?a.filter(e=>e!==null):[]})}function t5({game:e,view:t}){let{orientation:n,moves:r}=t,i=[t.white,t.black].map(e=>gc(e.name)).join(` – `),[a,o,s]=[e.ply.value,r.at(-1),e.isLive.value],c=a===r.length?t.evaluation:null;return H(i),U(`div`,{class:`table game`,"data-variant":t.variant,children:[U(`h1`,{class:`unseen`,children:i}),U(_x,{place:`far`,game:e,view:t,color:ai(n)}),U(`div`,{class:`stage`,children:[U(eh,{score:c?.score,orientation:n,off:!t.showsEvaluation||a<r.length||t.phase===`over`}),U(e5,{game:e,view:t})]}),U(_x,{place:`near`,game:e,view:t,color:n}),U(`div`,{class:`panel`,children:[U(sx,{view:t,opinion:c}),U(s8,{moves:r,undone:t.undone,ply:a,onLook:t=>e.look(t)}),t.saveError&&U(`p`,{class:`notice trouble`,role:`alert`,children:R(`play-unsaved`,{cause:z(t.saveError)})}),U(fx,{game:e,view:t}),U(rd,{onJump:t=>e.look(nd(t,e.ply.value,r.length)),onFlip:()=>e.act(`flip`)}),U(ix,{game:e,view:t})]}),U(`div`,{class:`below`,children:[U(s6,{variant:t.variant,onMove:t=>e.type(t)}),U(pm,{label:R(`play-coach`),checked:t.coach,disabled:!s,onChange:t=>e.act({coach:t})}),U(pm,{label:R(`play-evaluation`),checked:t.showsEvaluation,disabled:!s,onChange:t=>e.act({evaluation:t})}),U(`a`,{class:`button`,href:`#/play/new`,children:R(`shell-new-game`)})]}),U(`p`,{class:`unseen`,"aria-live":`polite`,children:o&&`${gc(t[ai(t.board.turn)].name)}: ${ci(o,!0)}`})]})}function n5({opening:e}){let[t]=k(()=>new cx(e));A(()=>(t.socket.open(),()=>t.socket.close()),[]),ab(()=>void 0);let n=t.view.value;return n?U(t5,{game:t,view:n}):U(pu,{error:t.socket.farewell.value})}var r5=100,i5=Object.entries({first:0,beginner:500,casual:1e3,club:1400,strong:1800,master:2200,beyond:2600});function a5({range:e,level:t,onChange:n}){let[r,i]=[e[0]-r5,e[1]+r5],a=t===`random`?r:t===`full`?i:Number(t),o=i5.findLast(([,e])=>a>=e)?.[0]??`first`,s=a===r||a===i?R(`setup-level-${t}`):`${t}, ${R(`setup-level-${o}`)}`,c=e=>n(e===r?`random`:e===i?`full`:`${e}`);return U(`fieldset`,{children:[U(`legend`,{children:R(`setup-level-is`,{level:s})}),U(`input`,{type:`range`,"aria-label":R(`setup-level`),"aria-valuetext":s,min:r,max:i,step:r5,value:a,onInput:e=>c(e.currentTarget.valueAsNumber)})]})}var o5=[``,`3+2`,`5+3`,`10+5`,`30+20`],s5=[`pawn`,`pawn-and-move`,`knight`,`rook`,`queen`],c5={best:0,avoid:50,seek:-50},l5=2e5;function u5({terms:e,change:t,field:n,label:r,example:i}){return U(mm,{label:r,children:U(`input`,{value:e[n],placeholder:i,spellcheck:!1,maxLength:60,onInput:e=>t({[n]:e.currentTarget.value})})})}function d5({terms:e,change:t,field:n}){return U(pm,{label:R(`setup-${n}`),checked:e[n],onChange:e=>t({[n]:e})})}function f5(e){let{terms:t,change:n}=e,r=t.colour===`both`,i=e=>n({odds:e,colour:!e||r?t.colour:e===`pawn-and-move`?`white`:`black`}),a=[[``,R(`setup-odds-none`)],...s5.map(e=>[e,R(`setup-odds-${e}`)])],o=Object.entries(c5).map(([e,t])=>[`${t}`,R(`setup-draws-${e}`)]);return U(`div`,{class:`stack`,children:[U(mm,{label:R(`setup-start`),children:U(`textarea`,{value:t.start,spellcheck:!1,onInput:e=>n({start:e.currentTarget.value})})}),U(`div`,{class:`pairs`,children:[U(u5,{...e,field:`name`,label:R(r?`setup-white-name`:`setup-name`),example:R(r?`word-white`:`shell-you`)}),r&&U(u5,{...e,field:`secondName`,label:R(`setup-black-name`),example:R(`word-black`)}),U(u5,{...e,field:`clock`,label:R(`setup-own-clock`),example:`15+10, 40/90, 30s+1`}),U(hm,{label:R(`setup-odds`),options:a,value:t.odds,disabled:t.variant!==`chess`,onChange:i}),!r&&U(hm,{label:R(`setup-draws`),options:o,value:`${t.contempt}`,onChange:e=>n({contempt:Number(e)})})]}),!r&&U(d5,{...e,field:`paced`}),!r&&U(d5,{...e,field:`ponder`})]})}function p5({lobby:e,first:t}){let n=I({...t,contempt:Math.sign(t.contempt)*c5.avoid}),r=I(e.trouble),[i,a]=k(t.start!==``||t.odds!==``||!o5.includes(t.clock)),o=j(eu.peek()),s=n.value,c=t=>{n.value={...n.value,...t},r.value=e.trouble},l={terms:s,change:c};ab(async e=>{c({start:(await e.slice(0,l5).text()).trim()}),a(!0)});let u=()=>B(`terms`,s).then(()=>eu.peek()===o.current&&nx(s),e=>r.value=e),d=[...[`white`,`black`].map(e=>[e,[U(rg,{color:e,role:`king`}),R(`word-${e}`)]]),[`random`,R(`setup-either`)],[`both`,R(`setup-two-people`)]],f=[`chess`,...pb.keys()].map(e=>[e,hb(e)]);return U(_m,{class:`card setup`,onSubmit:u,children:[U(`div`,{class:`row`,children:[U(`h1`,{children:R(`shell-new-game`)}),pb.has(s.variant)&&U(ox,{variant:s.variant}),U(hm,{bare:!0,label:R(`setup-variant`),options:f,value:s.variant,onChange:e=>c({variant:e,odds:``})})]}),U(gm,{label:R(`setup-play-as`),options:d,value:s.colour,onChange:e=>c({colour:e})}),s.colour!==`both`&&U(a5,{range:e.levels,level:s.level,onChange:e=>c({level:e})}),U(gm,{label:R(`setup-clock`),options:o5.map(e=>[e,e||R(`setup-no-clock`)]),value:s.clock,onChange:e=>c({clock:e})}),U(d5,{...l,field:`coach`}),U(d5,{...l,field:`evaluation`}),U(`details`,{open:i,onToggle:e=>a(e.currentTarget.open),children:[U(`summary`,{children:R(`setup-more`)}),U(f5,{...l})]}),U(`div`,{class:`stack submit`,children:[U(K,{error:r.value}),U(`button`,{class:`primary`,children:R(`setup-play`)})]}),U(`p`,{class:`faint`,children:[R(`setup-new-to-chess`),` `,U(`a`,{href:`#/learn`,children:R(`setup-learn-first`)})]})]})}function m5({terms:e,levels:[t,n]},r){let i={...e},[a,o,s]=[Math.trunc(Number(r.get(`level`))),r.get(`variant`)??``,r.get(`fen`)];return a>=t&&a<=n&&Object.assign(i,{level:`${a}`,coach:!0,clock:``,colour:`white`,variant:`chess`,odds:``}),s&&Object.assign(i,{start:s,colour:s.includes(` b `)?`black`:`white`,variant:`chess`,odds:``}),(o===`chess`||pb.has(o))&&Object.assign(i,{variant:o,odds:``}),i}function h5({game:{id:e,white:t,black:n,plies:r,variant:i}}){let a=[i!==`chess`&&hb(i),R(`setup-moves`,{count:Math.ceil(r/2)})];return U(`section`,{class:`card`,"aria-label":R(`setup-unfinished`),children:U(`div`,{class:`row`,children:[U(`p`,{class:`unfinished`,children:[U(`strong`,{children:[t,n].map(gc).join(` – `)}),` `,U(`span`,{class:`faint`,children:a.filter(Boolean).join(` · `)})]}),U(`a`,{class:`button primary`,href:`#/play/${e}`,children:R(`setup-resume`)})]})})}function g5({query:e}){let{answer:t,error:n}=hl(`lobby`);return H(R(`shell-new-game`)),t?U(`div`,{class:`narrow stack`,children:[t.unfinished&&U(h5,{game:t.unfinished}),U(p5,{lobby:t,first:m5(t,e)})]}):U(pu,{error:n})}var _5=[void 0,`tried`,`shown`,`helped`,`solved`];function e7({name:e,moves:t,current:n,onLook:r}){return t.length===0?null:U(`p`,{class:`told-line`,role:`group`,"aria-label":e,children:[U(`small`,{children:e}),t.map((e,t)=>U(W,{class:q(`move`,t===n&&`current`),"aria-current":t===n,onClick:()=>r(t),children:ci(e,t===0)},t))]})}var t7=[`inaccuracy`,`mistake`,`blunder`],n7={brilliant:`!!`,great:`!`,inaccuracy:`?!`,mistake:`?`,blunder:`??`},r7={brilliant:`#0a8585`,great:`#2a6fc9`,best:`#4a801b`,inaccuracy:`#a08200`,mistake:`#c25a00`,blunder:`#cc2f2f`};function i7(e){return t7.some(t=>t===e)}function a7(e,t){return ci(e,!0)+(n7[t]??``)}function o7(e,t,n=n7[t]){return n?[{orig:e.to,label:{text:n,fill:r7[t]}}]:[]}function s7(e,t){return gc(e[t].name??(t===`white`?`White`:`Black`))}function c7(e){return e.replace(/^\s*\d+\s*[.…]+|e\.?p\.?$|[x:+#=!?()\s–-]/g,``).replaceAll(`0`,`O`)}function l7({san:e,uci:t,from:n,to:r}){let i=/^[KQRBN]/.exec(e)?.[0]??(e.startsWith(`O`)?`K`:``),a=r+t.slice(4).toUpperCase(),o=i?[``,n.charAt(0),n.charAt(1),n]:[n];return[c7(e),n+a,...o.map(e=>i+e+a)]}function u7(e,t){let n=c7(t),r=[e=>e.uci===n||c7(e.san)===n,e=>l7(e).includes(n),e=>l7(e).some(e=>e.toLowerCase()===n.toLowerCase())].map(t=>e.filter(t)).find(e=>e.length>0);return r?.length===1?r[0]:void 0}var d7=700;function f7({choices:e}){return e.flatMap(({from:e,to:t,uci:n})=>{let r=Math.abs(e.charCodeAt(0)-t.charCodeAt(0))>1;return[...new Set([n.slice(2,4),...r?[t]:[]])].map(t=>({from:e,to:t,promotes:n.length>4}))})}function p7({puzzle:e,state:t}){if(t.is===`over`){let{found:n}=t;return U(`h2`,{class:`best`,children:n?R(n.uci===e.solution[0]?.uci?`puzzle-best`:`puzzle-as-good`,{move:n.san}):R(`puzzle-solution`)})}let n=t.is===`open`?t.wrong:t.isWrong&&t.move;return n?U(`h2`,{class:`blunder`,children:R(n.uci===e.played.uci?`puzzle-same`:`puzzle-wrong`,{move:n.san})}):t.is===`judged`?null:t.illegal?U(`p`,{class:`problem`,children:du(t.illegal)}):t.hasHint?U(`p`,{children:R(`puzzle-hint-given`,{square:e.solution[0]?.from})}):null}function m7({puzzle:e,outcome:t,link:n,judge:r,onOutcome:i,onNext:a,children:o}){let{solution:s,choices:c,played:l}=e,u=I({is:`open`}),d=u.value,f={...oi(e.fen),check:e.check},p=async(t,n)=>{if(n&&(n.solves||n.uci===l.uci||!r))return n;let i=await r?.(e,n?.uci??t),a=c.find(e=>e.uci===i?.uci);if(!a)throw new fl({id:`puzzle-illegal`,args:{}});return{...a,solves:a.solves||a.uci!==l.uci&&i?.is_as_good===!0}},m=async e=>{if(u.value.is!==`open`)return;let n=u7(c,e),r=u.value={is:`judged`,move:n},a=e=>u.value===r&&(r=u.value=e),o=await p(e,n).catch(e=>void a({is:`open`,illegal:e}));if(o&&u.value===r){if(_u(o.solves?`success`:`refused`),i(o.solves?t?`helped`:`solved`:`tried`),o.solves)return void a({is:`over`,found:o,index:o.uci===s[0]?.uci?0:void 0});a({is:`judged`,move:o,isWrong:!0}),await new Promise(e=>setTimeout(e,d7)),a({is:`open`,wrong:o})}},h=()=>{u.value={is:`open`,hasHint:!0},i(`tried`)},g=e=>{u.value.is!==`over`&&i(`shown`),u.value={...u.value.is===`over`&&u.value,is:`over`,index:Math.max(-1,Math.min(e,s.length-1))}},_=d.is===`over`,v=e=>_&&(()=>g((d.index??-1)+e));V({h:!_&&h,s:()=>g(0),ArrowLeft:v(-1),ArrowRight:v(1)});let y=d.is===`open`?void 0:d.is===`judged`?d.move:d.index===void 0?d.found:s[d.index],b=[...y?[]:[li(l,`paleRed`)],...d.is===`open`&&d.hasHint?[{orig:s[0]?.from,brush:`green`}]:[],...d.is===`judged`&&d.isWrong&&y?o7(y,`blunder`,`✕`):[],..._&&y&&y.fen===d.found?.fen?o7(y,`best`,`✓`):[]];return U(od,{class:`puzzle padded`,stage:U(t6,{view:y?oi(e.fen,y):{...f,legal:f7(e)},last:y??e.last,orientation:f.turn,movable:d.is===`open`?f.turn:void 0,onMove:m,shapes:b}),children:[U(`div`,{children:[U(`h2`,{children:[U(`i`,{class:`disc ${f.turn}`}),` `,R(`puzzle-goal-${e.goal}`,{side:f.turn})]}),U(`p`,{children:R(`puzzle-task`,{move:a7(l,e.verdict)})})]}),U(`div`,{class:`feedback`,role:`status`,children:U(p7,{puzzle:e,state:d})}),U(`div`,{class:`row`,children:[U(W,{disabled:_,onClick:h,children:R(`puzzle-hint`)}),U(W,{onClick:()=>g(0),children:R(`puzzle-solution`)}),U(W,{class:_?`primary`:``,onClick:a,children:R(`puzzle-next`)})]}),_?U(`div`,{class:`stack`,children:[U(e7,{name:R(`review-line-better`),moves:s,current:d.index,onLook:g}),U(`p`,{children:[U(`b`,{class:e.verdict,children:a7(l,e.verdict)}),` `,e.reason.map(z).join(` `)]}),U(`a`,{href:n,children:e.opponent?R(`puzzle-game-against`,{name:gc(e.opponent)}):R(`puzzle-game`)})]}):U(s6,{onMove:m}),o]})}var h7={tried:``,shown:`✕`,helped:`✓`,solved:`✓`};function g7({puzzles:e,outcomes:t,start:n=0,linkOf:r,judge:i,onOutcome:a,onOpen:o,children:s}){let c=e.findIndex(({key:e})=>(t[e]??`tried`)===`tried`),l=I({index:e[n-1]?n-1:Math.max(0,c),round:0}),{index:u,round:d}=l.value,f=t=>void(l.value={index:(t+e.length)%e.length,round:l.value.round+1});V({n:()=>f(l.value.index+1),p:()=>f(l.value.index-1)}),ct(()=>o(u+1),[u]);let p=e[u];if(!p)return null;let m=e.filter(({key:e})=>{var n=t[e];return n===`solved`||n===`helped`}).length;return U(m7,{puzzle:p,outcome:t[p.key],link:r(p),judge:i,onOutcome:e=>a(p.key,e),onNext:()=>f(u+1),children:U(`div`,{class:`puzzle-list`,children:[U(`p`,{class:m===e.length?`best`:`faint`,children:[R(`puzzle-number`,{number:u+1,total:e.length}),` · `,m===e.length?R(`puzzle-all-solved`):R(`puzzle-solved`,{count:m})]}),U(`div`,{children:e.map(({key:e},n)=>{let r=t[e],i=R(`puzzle-outcome`,{number:n+1,outcome:r??`new`});return U(W,{class:r,title:i,"aria-label":i,"aria-current":n===u,onClick:()=>f(n),children:r&&h7[r]||n+1},n)})}),s]})},d)}function _7({fen:e,solution:t},n){return B(`puzzles/attempt`,{fen:e,solution:t[0]?.uci,text:n})}function e9({puzzles:e,outcomes:t,route:n,side:r,start:i}){let a=I(t),o=(e,t)=>{a.value=function(e,t,n){return _5.indexOf(n)>_5.indexOf(e[t])?{...e,[t]:n}:e}(a.value,e,t),B(`puzzles/outcome`,{key:e,outcome:t})};H(R(`puzzle-title`));let s=U(`a`,{href:`#/${n}?side=${r}`,children:R(`puzzle-back`)});return e.length===0?U(`section`,{class:`card narrow`,children:[U(`h1`,{children:R(`puzzle-title`)}),U(`p`,{children:R(`puzzle-none`)}),s]}):U(x,{children:[U(`h1`,{class:`unseen`,children:R(`puzzle-title`)}),U(g7,{puzzles:e,outcomes:a.value,start:i,judge:_7,linkOf:({ply:e})=>`#/${n}?ply=${e}&side=${r}`,onOutcome:o,onOpen:e=>ru(`${n}/puzzles?side=${r}&puzzle=${e}`),children:s})]})}function t9({title:e,done:t}){return H(e),U(`section`,{class:`card narrow`,children:[U(`h1`,{children:e}),U(`progress`,{max:1,value:t,"aria-label":e})]})}function n9({request:e,title:t,children:n}){let r=I({done:0}),i=fm(`review`,{greeting:()=>e,hear:e=>{r.value=e,`done`in e||i.close()}});return`done`in r.value?i.farewell.value?U(fu,{error:i.farewell.value,children:U(W,{onClick:()=>i.open(),children:R(`shell-retry`)})}):U(t9,{title:t,done:r.value.done}):n(r.value)}function r9({shares:e}){let t=Math.max(1,e.length-1),n=e.map((e,t)=>`${t},${1-e}`).join(` `);return U(`svg`,{class:`course`,viewBox:`0 0 ${t} 1`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[U(`polygon`,{points:`0,1 ${n} ${t},1`}),U(`line`,{x2:t,y1:`0.5`,y2:`0.5`})]})}function i9({report:e,ply:t,onLook:n}){let{moves:r}=e,i=e=>`${100*e/r.length}%`,a=M(()=>U(x,{children:[U(r9,{shares:[e.start_score,...r.map(e=>e.score)].map(e=>e.share)}),r.map(({phase:e},t)=>t>0&&e!==r[t-1]?.phase&&U(`i`,{class:`phase`,style:{left:i(t)},title:R(`review-phase`,{phase:e})},t)),r.map((e,t)=>n7[e.verdict]&&U(`b`,{class:e.verdict,style:{left:i(t+1),bottom:`${100*e.score.share}%`},title:a7(e,e.verdict)},t))]}),[e,lc.value]),o=e=>{let t=e.currentTarget.getBoundingClientRect();e.buttons===1&&n(Math.round((e.clientX-t.left)/t.width*r.length))};return U(`div`,{class:`graph`,role:`img`,"aria-label":R(`review-graph`),onPointerDown:o,onPointerMove:o,children:[a,U(`i`,{class:`now`,style:{left:i(t)}})]})}function a9(e,t){return si(t.fen).isWhite===(e===`white`)}function o9({report:e,ply:t,side:n,onSeek:r}){var i;let a=e.heading[n],o=e.moves.findLast((e,r)=>r<t&&a9(n,e))?.clock,s=[`brilliant`,`great`].filter(e=>a[e]>0),c=e=>{let t=R(`review-count-${e}`,{count:a[e]});return U(W,{class:e,repeats:!0,title:t,"aria-label":t,disabled:a[e]===0,onClick:()=>r(t=>t.verdict===e&&a9(n,t)),children:[a[e],` `,U(`b`,{children:n7[e]})]},e)};return U(`section`,{"aria-label":R(`review-side`,{side:n}),children:[U(`h2`,{children:[U(`i`,{class:`disc ${n}`}),U(`span`,{title:s7(e.heading,n),children:[s7(e.heading,n),` `,U(`small`,{class:`faint`,children:a.rating})]}),o!=null&&U(`time`,{class:`faint`,children:function(e){let[t,n]=[Math.floor(e/3600),Math.floor(e/60)%60];return[...t>0?[t]:[],n,e%60].map((e,t)=>String(e).padStart(t>0?2:1,`0`)).join(`:`)}(o)})]}),U(`p`,{children:[U(`strong`,{children:(i=a.accuracy)===null?`–`:R(`review-percent`,{number:Math.round(i)})}),` `,U(`span`,{class:`faint`,children:R(`review-accuracy`)})]}),U(`div`,{class:`counts`,children:[...s,...t7].map(c)})]})}function s9(e){return U(`div`,{class:`reviewed-players`,children:[U(o9,{...e,side:`white`}),U(o9,{...e,side:`black`})]})}var c9=1.5;function l9({report:{heading:e,moves:t}}){return t.length===0?U(`p`,{children:R(`review-no-moves`)}):U(x,{children:[[`white`,`black`].map(t=>U(`p`,{children:[U(`b`,{children:s7(e,t)}),`: `,t7.map(n=>R(`review-count-${n}`,{count:e[t][n]})).join(`, `)]},t)),U(`p`,{class:`faint`,children:R(`review-help`)})]})}function u9({move:e}){let[t]=e.better;return U(x,{children:[U(`h2`,{children:[U(`span`,{class:e.verdict,children:R(`review-is-${e.verdict}`,{move:a7(e,e.verdict)})}),U(th,{score:e.score})]}),e.reason.length>0&&U(`p`,{children:e.reason.map(z).join(` `)}),t&&U(`p`,{class:`faint`,children:[R(`review-was-best`,{move:t.san,score:e.best_score.text}),` `,e.loss>=c9&&R(`review-cost`,{move:e.san,count:Math.round(e.loss)})]})]})}function d9(e){let{report:t,move:n,aside:r,onAside:i}=e,{note:a}=n??t,o=j(null);return A(()=>o.current?.scrollTo(0,0),[n]),U(`div`,{ref:o,class:`remarks`,role:`group`,"aria-label":R(`review-remarks`),tabIndex:0,children:[U(`div`,{"aria-live":`polite`,children:n?U(u9,{move:n}):U(l9,{...e})}),n&&[`why`,`better`].map(e=>U(e7,{name:R(`review-line-${e}`),moves:n[e],current:r?.line===e?r.index:void 0,onLook:t=>i({line:e,index:t})},e)),a&&U(`blockquote`,{children:a})]})}var f9=150;function p9({report:e,start:t,onRest:n,action:r,links:i}){let{moves:a,heading:o}=e,s=e=>Math.max(0,Math.min(Math.trunc(e)||0,a.length)),c=I({ply:s(t.ply??0)}),l=I(t.side??e.side??`white`),{ply:u,aside:d}=c.value,f={ply:u,side:l.value},p=a[u-1],m=e=>void(c.value={ply:s(e)}),h=({line:e,index:t})=>{let{ply:n}=c.value,r=(a[n-1]?.[e].length??0)-1;c.value={ply:n,aside:Math.min(t,r)<0?void 0:{line:e,index:Math.min(t,r)}}},g=e=>{let{ply:t,aside:n}=c.value;n&&(e===`next`||e===`previous`)?h({...n,index:n.index+(e===`next`?1:-1)}):m(nd(e,t,a.length))},_=(e,t=1)=>{let n=a.flatMap((t,n)=>e(t)?[n+1]:[]).sort((e,n)=>(e-n)*t);m(n.find(e=>(e-c.value.ply)*t>0)??n[0]??c.value.ply)},v=e=>_(e=>i7(e.verdict),e);V({n:()=>v(1),p:()=>v(-1),w:()=>h({line:`why`,index:1}),b:()=>h({line:`better`,index:0}),Escape:()=>m(c.value.ply)});let y=`${s7(o,`white`)} – ${s7(o,`black`)}`;H(y),ct(()=>{let e=setTimeout(()=>n(f),f9);return()=>clearTimeout(e)},[u,l.value]);let b=M(()=>a.map(({verdict:e,score:t})=>({mark:n7[e],kind:n7[e]&&e,aside:t.text})),[a]),S=d?p?.[d.line][d.index]:p,C=U(x,{children:[U(eh,{score:(d?.line===`better`?p?.best_score:p?.score)??e.start_score,orientation:l.value}),U(t6,{view:oi(e.start,S),last:S,orientation:l.value,shapes:p&&!d?function(e){let[t]=e.better,n=i7(e.verdict)?e.why[1]:void 0;return[...t?[li(t,`green`)]:[],...n?[li(n,`red`)]:[],...o7(e,e.verdict)]}(p):[]})]}),w=U(x,{children:[U(`p`,{class:`grow faint`,children:[o.result!==`*`&&o.result,o.opening,_c(o.event),o.date].filter(Boolean).join(` · `)}),i?.(f)]});return U(od,{title:y,class:q(`review`,d&&`in-line`),stage:C,below:w,children:[U(s9,{report:e,ply:u,onSeek:_}),a.length>0&&U(i9,{report:e,ply:u,onLook:m}),U(d9,{report:e,move:p,aside:d,onAside:h}),U(s8,{moves:a,notes:b,ply:u,onLook:m}),U(`div`,{class:`controls`,children:[U(rd,{onJump:g,onFlip:()=>l.value=ai(l.value)}),U(`div`,{class:`row`,children:[U(W,{repeats:!0,disabled:!a.some(e=>i7(e.verdict)),onClick:()=>v(1),children:R(`review-next-fault`)}),r?.(f)]})]})]})}function m9(e){return`game`in e?`review/${e.game}`:`review/board/${e.board}`}function h9({subject:e,report:t,start:n}){let r=m9(e),i=async t=>id(`review.html`,await B(`review/file`,{subject:e,side:t}),`text/html`);return U(p9,{report:t,start:n,onRest:({ply:e,side:t})=>ru(`${r}?ply=${e}&side=${t}`),action:({side:e})=>t.heading[e].mistake+t.heading[e].blunder>0&&U(`a`,{class:`button primary`,href:`#/${r}/puzzles?side=${e}`,children:R(`review-practise`,{side:e})}),links:({ply:t,side:n})=>U(x,{children:[U(`a`,{class:`button`,href:`game`in e?`#/analysis/${e.game}?ply=${t}&side=${n}`:`#/analysis?board=${e.board}&ply=${t}`,children:R(`review-analyse`)}),U(W,{onClick:()=>i(n),children:R(`review-download`)})]})})}function g9({onClose:e}){let t=[[`auto`,R(`shell-language-auto`)],...Object.entries(oc)];return U(_d,{title:R(`shell-settings`),onClose:e,children:[U(hm,{label:R(`shell-language`),options:t,value:cc.value,onChange:e=>cc.value=e}),lc.value!==`en`&&U(`p`,{class:`faint`,children:R(`shell-model-written`)}),U(gm,{label:R(`shell-theme`),options:nc.map(e=>[e,R(`shell-theme-${e}`)]),value:rc.value,onChange:e=>rc.value=e}),U(pm,{label:R(`shell-sound`),checked:ic.value===`true`,onChange:e=>ic.value=`${e}`}),U(`div`,{class:`row end`,children:U(W,{onClick:e,children:R(`shell-close`)})})]})}function _9({home:e,links:t,children:n}){let r=I(!1);return U(x,{children:[U(`header`,{class:`top`,children:[U(`a`,{class:`brand`,href:e,children:`Ferz`}),t&&U(`nav`,{children:t}),U(lu,{icon:`settings`,label:R(`shell-settings`),onClick:()=>r.value=!0})]}),U(`main`,{children:n}),r.value&&U(g9,{onClose:()=>r.value=!1}),U(af,{}),U(gd,{})]})}function eS(){return ol.value===`open`?null:U(`p`,{class:`offline`,role:`alert`,children:R(`shell-connection-${ol.value}`)})}function tS({variant:e}){return H(hb(e)),U(`section`,{class:`card narrow`,children:[U(`div`,{class:`row`,children:[U(`h1`,{class:`grow`,children:hb(e)}),U(W,{onClick:()=>(eu.value.number>0?history.back():nu(`learn`),void 0),children:R(`shell-back`)})]}),U(ax,{variant:e}),U(`a`,{class:`button primary`,href:`#/play/new?variant=${e}`,children:R(`rules-play`,{variant:e})})]})}var nS=[`play`,`learn`,`analysis`,`games`],rS=new Map([[`play`,[function({path:[e=``],query:t}){let[n]=k(()=>e===`start`&&history.state);return n?U(n5,{opening:{start:n}}):[``,`new`,`start`].includes(e)?U(g5,{query:t}):/^\d{1,15}$/.test(e)?U(n5,{opening:{resume:Number(e)}}):U(fu,{error:{id:`shell-no-such-page`,args:{}}})},`play`]],[`learn`,[function({path:[e,t=`1`]}){let{answer:n,error:r,refresh:i}=hl(`lessons`);if(ct(()=>(p8.then(e=>e&&i()),addEventListener(`focus`,i),()=>removeEventListener(`focus`,i)),[]),!n)return U(pu,{error:r});if(!e)return U(f8,{course:n});let a=n.lessons.findIndex(t=>t.name===e),o=n.lessons[a];return o?.tasks[Number(t)-1]?U(tx,{lesson:o,number:Number(t),following:n.lessons[a+1],onSolved:i}):U(fu,{error:{id:`learn-no-lesson`,args:{}},children:U(`a`,{class:`button`,href:`#/learn`,children:R(`learn-all-lessons`)})})},`learn`]],[`rules`,[function({path:[e=``]}){return pb.has(e)?U(tS,{variant:e}):U(fu,{error:{id:`shell-no-such-page`,args:{}}})},`learn`]],[`analysis`,[function(e){let[t,n]=[I(),I()];return A(()=>{e.query.has(`deleted`)&&(g6=void 0),Promise.all([dh,g6?.settled()]).then(()=>B(`boards`,_6(e))).then(e=>t.value=new ph(e),e=>n.value=e)},[]),t.value?U(tb,{session:t.value}):n.value?U(fu,{error:n.value,children:U(W,{onClick:()=>em(`empty`),children:R(`analysis-new-board`)})}):U(pu,{})},`analysis`]],[`editor`,[function({query:e}){let t={fen:e.get(`fen`)??`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`,chess960:e.has(`chess960`)?e.get(`chess960`)===`true`:void 0},[n,r]=[I([t]),I([])],[i,a]=[I(`hand`),I(!1)],o=I(e.get(`side`)===`black`?`black`:`white`),s=j(null),c=n.value.at(-1)??t,{answer:l,error:u,isFresh:d}=hl(`editor`,c),f=db(c.fen),p=j(db(lb));(!a.value||d)&&(p.current=a.value||u?db(l?.fen??p.current.join(` `)):f);let m=j({fields:f,chess960:!1});m.current={fields:u?p.current:f,chess960:c.chess960??l?.chess960??!1};let h=(e,t=!1)=>{n.value=[...n.peek().slice(0,t?-1:void 0),e],r.value=[]},g=(e,t=m.current.chess960)=>{let n=[...m.current.fields];for(let[t,r]of Object.entries(e))n[ub[t]]=r||`-`;a.value=!1,h({fen:n.join(` `),chess960:t})},_=e=>(a.value=!1,h({fen:e})),v=(e,t)=>{[a.value,t.value,e.value]=[!1,[...t.peek(),...e.peek().slice(-1)],e.peek().slice(0,-1)]},[y,b]=[n.value.length>1&&(()=>v(n,r)),r.value.length>0&&(()=>v(r,n))],x=()=>o.value=ai(o.peek()),S=M(()=>{let e=()=>{let e=s.current?.getFen();e!==m.current.fields[ub.pieces]&&g({pieces:e,enPassant:``})};return{autoCastle:!1,animation:{enabled:!1},highlight:{lastMove:!1},movable:{free:!0,color:i.value===`hand`?`both`:void 0},draggable:{deleteOnDropOff:!0},events:{change:e,select:t=>{let[n,r]=[i.peek(),s.current?.state.pieces.get(t)];if(n===`hand`)return;let a=n===`remove`||r?.role===n.role&&r.color===n.color;s.current?.setPieces(new Map([[t,a?void 0:{...n}]])),e()}}}},[i.value]),C=new URLSearchParams({fen:c.fen,...c.chess960!==void 0&&{chess960:String(c.chess960)},side:o.value}).toString();A(()=>ru(`editor?${C}`),[C]),H(R(`editor-title`)),V({f:x,"mod+z":y,"mod+shift+z":b,"mod+y":b}),ab(e=>ib(e).then(t=>t?_(t):nm(e)));let w=l?.castlings??[],T=(e,t)=>g({castling:w.flatMap(n=>(n===e?t:n.isOn)?n.letter:[]).join(``)}),ee=l?.enPassantSquares??[],E=(e,t,n)=>U(W,{class:n,disabled:!d||!l||l.fault!==null,onClick:()=>nu(`${t}?${new URLSearchParams({fen:l?.fen??``}).toString()}`),children:e}),te=U(n6,{view:oi(p.current.join(` `)),orientation:o.value,config:S,groundRef:s});return U(od,{class:`editor padded`,title:R(`editor-title`),stage:te,children:[U(cb,{tool:i,ground:s}),U(`div`,{class:`verdict`,role:`status`,children:[u?U(`p`,{class:`problem`,children:du(u)}):l?.fault&&U(`p`,{class:`problem`,children:z(l.fault)}),l?.doubts.map((e,t)=>U(`p`,{class:`doubt`,children:R(`editor-impossible`,{why:e})},t)),l?.ending&&U(`p`,{children:z(l.ending)}),l&&!l.fault&&!l.ending&&l.doubts.length===0&&U(`p`,{class:`faint`,children:R(`editor-help`)})]}),U(`div`,{class:`row`,children:[E(R(`editor-analyse`),`analysis`,`primary`),E(R(`analysis-play`),`play/new`),E(R(`editor-find`),`games`)]}),U(`div`,{class:`pairs`,children:[U(hm,{label:R(`editor-turn`),options:[[`w`,R(`word-white`)],[`b`,R(`word-black`)]],value:p.current[ub.turn]??`w`,onChange:e=>g({turn:e,enPassant:``})}),U(hm,{label:R(`editor-en-passant`),options:[`-`,...ee].map(e=>[e,e===`-`?`–`:e]),value:ee.find(e=>e===f[ub.enPassant])??`-`,disabled:ee.length===0,onChange:e=>g({enPassant:e})})]}),U(`fieldset`,{children:[U(`legend`,{children:R(`editor-castling`)}),U(`div`,{class:`pairs`,children:[w.map((e,t)=>U(pm,{label:`${R(`word-${e.color}`)} ${e.isLong?`O-O-O`:`O-O`}`,checked:e.isOn,disabled:!e.isPossible,onChange:t=>T(e,t)},t)),U(pm,{label:R(`word-chess960`),checked:m.current.chess960,onChange:e=>g({},e)})]})]}),U(`div`,{class:`row`,children:[U(W,{onClick:()=>_(ri),children:R(`editor-start`)}),U(W,{onClick:()=>_(lb),children:R(`editor-empty`)}),U(lu,{icon:`flip`,label:R(`board-flip`),repeats:!0,onClick:x}),U(lu,{icon:`undo`,label:R(`shell-undo`),repeats:!0,disabled:!y,onClick:()=>y&&y()}),U(lu,{icon:`redo`,label:R(`analysis-redo`),repeats:!0,disabled:!b,onClick:()=>b&&b()})]}),U(`input`,{"aria-label":`FEN`,spellcheck:!1,autocapitalize:`off`,value:a.value||!l?c.fen:l.fen,onInput:e=>(h({fen:e.currentTarget.value},a.peek()),a.value=!0)})]})},`analysis`]],[`games`,[function({query:e}){let t=I(Object.fromEntries([...t8,`order`,`offset`].map(t=>[t,e.get(t)??``]))),n=I({}),[r,i]=[Math.max(0,Number.parseInt(t.value.offset??``)||0),t.value.order===`added`?`added`:`date`],a=r8({...t.value,order:``,offset:``}),{answer:o,error:s,isFresh:c}=hl(`games?${a}&order=${i}&offset=${r}&limit=${e8}&changes=${n8.value}`),l=e=>{t.value={...t.peek(),offset:``,...e},ru(`games?${r8(t.peek())}`)},{games:u=[],total:d=0,similar_players:f=[],similar_openings:p=[]}=o??{},m=c&&o!==void 0&&u.length===0&&r>0;A(()=>void(m&&l({offset:String(Math.max(0,Math.ceil(d/e8)-1)*e8)})),[m]),H(R(`shell-games`));let h=async e=>{let t=await ib(e);if(t)return l({fen:t});n.value={isBusy:!0},n.value=await B(`games`,e).then(e=>({tally:e}),e=>({error:e})),n8.value++};ab(h);let g=e=>U(`input`,{type:`search`,"aria-label":R(`games-by-${e}`),placeholder:R(`games-by-${e}`),spellcheck:!1,value:t.value[e],onInput:t=>l({[e]:t.currentTarget.value})}),_=(e,t)=>U(W,{repeats:!0,disabled:t<0||t>=d,onClick:()=>l({offset:String(t)}),children:e}),v=[...f.map(e=>({player:e})),...p.map(e=>({opening:e}))];return U(`section`,{class:`card wide`,children:[U(`div`,{class:`row`,children:[U(`h1`,{class:`grow`,children:R(`shell-games`)}),U(uu,{label:R(`games-import`),onFile:h}),d>0&&U(`a`,{class:`button`,download:`games.pgn`,href:`/api/export?${a}`,children:R(`games-export`)})]}),U(`div`,{class:`filters`,role:`search`,children:[g(`player`),g(`opening`),g(`fen`),U(`a`,{class:`button`,href:`#/editor?${r8({fen:s?``:t.value.fen??``})}`,children:R(`games-set-up`)}),U(hm,{bare:!0,label:R(`games-order`),options:[[`date`,R(`games-order-date`)],[`added`,R(`games-order-added`)]],value:i,onChange:e=>l({order:e})})]}),U(`div`,{class:`report`,role:`status`,children:[n.value.isBusy&&U(`p`,{children:R(`games-importing`)}),n.value.tally&&U(a8,{tally:n.value.tally}),U(K,{error:n.value.error})]}),U(K,{error:s}),o?.total===0&&U(`p`,{class:`empty`,children:[R(a?`games-no-match`:`games-none`),` `,v.length>0&&R(`games-similar`),v.map((e,t)=>U(W,{class:`link`,onClick:()=>l(e),children:Object.values(e)},t))]}),U(`ul`,{class:`games`,children:u.map(e=>U(_b,{game:e,onDelete:t=>i8(e.id,t)},e.id))}),d>0&&U(`div`,{class:`row end`,children:[U(`span`,{class:`faint grow`,children:d>e8?R(`games-range`,{first:r+1,last:r+u.length,total:d}):R(`games-count`,{count:d})}),d>e8&&[_(R(`games-newer`),r-e8),_(R(`games-older`),r+e8)]]}),U(c6,{changes:n8.value,kind:`game`,onRestore:()=>n8.value++})]})},`games`]],[`replay`,[function({path:[e=``]}){let{answer:t,error:n}=hl(`games/${encodeURIComponent(e)||0}/replay`);return t?U(c8,{replay:t}):U(pu,{error:n})},`games`]],[`review`,[function({path:e,query:t}){let[n,r,i,a]=/^(?:(board\/)?(\d{1,15})(\/puzzles)?)?\/?$/.exec(e.join(`/`))??[];if(n===void 0)return U(fu,{error:{id:`shell-no-such-page`,args:{}}});let o=i===void 0?null:r?{board:Number(i)}:{game:Number(i)},s=[`white`,`black`].find(e=>e===t.get(`side`));if(!a)return U(n9,{request:{subject:o,puzzles:null},title:R(`review-working`),children:e=>`review`in e&&U(h9,{...e.review,start:{ply:Number(t.get(`ply`)),side:s}})});let c=s??`white`;return U(n9,{request:{subject:o,puzzles:c},title:R(`puzzle-working`),children:e=>`puzzles`in e&&o!==null&&U(e9,{...e.puzzles,route:m9(o),side:c,start:Number(t.get(`puzzle`))})})},`games`]]]);function iS({name:e,...t}){let[n]=lt(e=>console.error(e)),[r]=rS.get(e)??[];return n?U(fu,{error:n}):r?U(r,{...t}):U(fu,{error:{id:`shell-no-such-page`,args:{}}})}ac.value=Object.assign({"../../../locale/messages/de/analysis.ftl":`analysis-untitled = Brett ohne Namen
analysis-empty = Ziehe die Figuren, oder füge eine FEN oder ein PGN ein.
analysis-boards = Bretter
analysis-new = Neu
analysis-new-board = Neues Brett
analysis-open = Öffnen
analysis-save = Speichern
analysis-edit = Aufbauen
analysis-play = Ab hier spielen
analysis-done = Fertig
analysis-redo = Wiederholen
analysis-notes = Notizen
analysis-comment = Kommentieren
analysis-comment-on = Kommentar zu { $move }
analysis-comment-before = Kommentar vor { $move }
analysis-comment-start = Kommentar zur Ausgangsstellung
analysis-promote = Variante aufwerten
analysis-main-line = Hauptvariante
analysis-make-main-line = Zur Hauptvariante machen
analysis-delete = Löschen
analysis-delete-from-here = Ab hier löschen
analysis-deleted =
    { $count ->
        [one] { $count } Zug gelöscht.
       *[other] { $count } Züge gelöscht.
    }
analysis-previous-kept = Deine andere Analyse bleibt unter „Bretter“.
analysis-changed = Dieses Brett wurde anderswo geändert und ist jetzt aktuell. Sieh es dir an und versuche es noch einmal.
analysis-played = Diese Partie bleibt, wie sie gespielt wurde. In einer Kopie kannst du ihre Züge ändern.
analysis-twin = Genau diese Partie ist schon bei deinen Partien.
analysis-too-large = So viel passt nicht in eine Partie, daher wurde nichts geändert.
analysis-full = Ein Brett fasst höchstens { $most } Züge, Varianten eingeschlossen.
analysis-unkept = Dieses Brett bleibt nur, bis Ferz beendet wird. Lade also herunter, was du brauchst. { $why }
analysis-no-board = Dieses Brett gibt es nicht. Wenn es gelöscht wurde, sieh unter „Bretter“ nach.
analysis-no-boards = Hier bleibt jedes Brett, an dem du arbeitest.
analysis-find-board = Brett suchen
analysis-board-open = Gerade offen
analysis-board-stored = In deinen Partien
analysis-board-deleted = Das Brett wurde gelöscht.
analysis-open-title = Stellung oder Partie öffnen
analysis-paste = FEN oder PGN einfügen
analysis-choose-file = Datei wählen…
analysis-which-game = Welche Partie?
analysis-first-games = Das sind die ersten { $shown } von { $total }. Um alle zu sehen, importiere die Datei unter „Partien“.
analysis-save-title = Speichern oder teilen
analysis-kept-as-board = Jede Änderung bleibt unter „Bretter“. Bei deinen Partien fände es auch die Suche, und das Eröffnungsbuch zählte es mit.
analysis-kept-as-game = Das ist eine deiner Partien. Jede Änderung wird in ihr gespeichert.
analysis-store = Zu meinen Partien
analysis-make-copy = Kopie anlegen
analysis-copy-fen = FEN kopieren
analysis-copy-pgn = PGN kopieren
analysis-download = Herunterladen
analysis-details = Name und Angaben

## Tags

tag-event = Name oder Turnier
tag-white = Weiß
tag-black = Schwarz
tag-whiteelo = Wertung von Weiß
tag-blackelo = Wertung von Schwarz
tag-date = Datum
tag-site = Ort
tag-round = Runde
tag-result = Ergebnis
tag-no-result = Keines
tag-too-long = Ein Name darf höchstens { $most } Zeichen haben.
tag-bad-date = Schreibe das Datum mit dem Jahr zuerst, etwa 2024.12.31. Das Jahr allein genügt.
tag-bad-rating = Eine Wertung ist eine ganze Zahl, etwa 1500.
tag-result-forced = Die Partie endet auf dem Brett, und das bestimmt ihr Ergebnis.

## The engine and the explorer

engine-switch = Engine
engine-threat = Drohung
engine-lines = Varianten
engine-line-count =
    { $count ->
        [one] { $count } Variante
       *[other] { $count } Varianten
    }
engine-every-move = Alle Züge
engine-thinking = Rechnet…
engine-over = Die Partie ist zu Ende.
engine-depth = Tiefe { $depth }
engine-speed = { $millions } Mio. Stellungen/s
engine-remembered = gespeichert
engine-deeper = Tiefer rechnen
engine-threat-is-check = Im Schach ist das Schach selbst die Drohung.
engine-not-kept = diese Varianten lassen sich nicht speichern
explorer-title = Buch
explorer-none = Keine deiner Partien geht von hier aus weiter.
explorer-list = Diese Partien zeigen
explorer-results = Siege für Weiß: { $white }. Remis: { $draws }. Siege für Schwarz: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Guter Zug
glyph-2 = Fehler
glyph-3 = Glänzender Zug
glyph-4 = Grober Fehler
glyph-5 = Interessanter Zug
glyph-6 = Zweifelhafter Zug
glyph-7 = Einziger Zug
glyph-22 = Zugzwang
glyph-10 = Ausgeglichene Stellung
glyph-13 = Unklare Stellung
glyph-14 = Weiß steht etwas besser
glyph-15 = Schwarz steht etwas besser
glyph-16 = Weiß steht besser
glyph-17 = Schwarz steht besser
glyph-18 = Weiß steht auf Gewinn
glyph-19 = Schwarz steht auf Gewinn
glyph-146 = Neuerung
glyph-32 = Entwicklungsvorsprung
glyph-36 = Initiative
glyph-40 = Angriff
glyph-132 = Gegenspiel
glyph-138 = Zeitnot
glyph-44 = Mit Kompensation
glyph-140 = Mit der Idee
`,"../../../locale/messages/de/coach.ftl":`### Die Warnungen des Trainers.

coach-loses-by-force = Das verliert zwingend, beginnend mit { $line }.
coach-had-win = Du konntest den Sieg erzwingen. Schau noch einmal!
coach-had-mate-at-once = Du konntest mattsetzen. Schau noch einmal!
coach-had-mate = Du hattest ein Matt in { $count } Zügen.
coach-allows-mate-at-once = Das erlaubt sofort Matt: { $line }.
coach-allows-mate = Das erlaubt Matt in { $count } Zügen, beginnend mit { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } auf { $from } kann { WORD($piece, form: "your-acc") } auf { $square } schlagen.
coach-had-material = Da konntest du Material gewinnen.
coach-had-better = Du hattest einen viel besseren Zug.
`,"../../../locale/messages/de/editor.ftl":`editor-title = Stellung aufbauen
editor-help = Ziehe eine Figur aufs Brett, oder wähle eine und tippe auf Felder. Zum Entfernen ziehe sie vom Brett.
editor-hand = Figuren bewegen
editor-remove = Figuren entfernen
editor-analyse = Analysieren
editor-find = Partien suchen
editor-turn = Am Zug
editor-en-passant = En passant
editor-castling = Rochade
editor-start = Grundstellung
editor-empty = Leeren
editor-impossible = Das kann in keiner Partie entstehen. { $why }

## Positions

position-no-king = { WORD($side) } hat keinen König.
position-many-kings = { WORD($side) } hat mehr als einen König.
position-many-pieces = { WORD($side) } hat mehr als 16 Steine.
position-kings-touch = Die Könige dürfen nicht nebeneinander stehen.
position-pawn-on-edge = Ein Bauer kann nicht auf { $square } stehen, auf der ersten oder letzten Reihe.
position-opponent-in-check = { WORD($side) } steht im Schach, aber die andere Seite ist am Zug.
position-castling = Die Rochade mit einem Turm auf { $square } ist hier nicht möglich.
position-en-passant = Kein Bauer kann gerade { $square } übersprungen haben.
position-invalid = Die Regeln erlauben diese Stellung nicht.
position-many-pawns = { WORD($side) } hat { $count } Bauern, beginnt aber nur mit 8.
position-many-promoted = { WORD($side) } hat mehr zusätzliche Figuren, als aus den fehlenden Bauern entstanden sein können.
position-pawn-files = Die Bauern von { WORD($side) } müssten für ihre Linien öfter geschlagen haben, als der anderen Seite Steine fehlen.
position-many-checks = { WORD($side) } steht durch { $count } Steine im Schach, aber ein Zug kann nur mit zweien Schach geben.
position-impossible-check = Kein Zug kann { WORD($side) } dieses Schach gegeben haben.

## FEN

fen-character = Die FEN enthält „{ $letter }“, und das ist keine Figur.
fen-rank-length = Reihe { $rank } der FEN hat keine 8 Felder.
fen-rank-count = Die FEN hat keine 8 Reihen.
fen-turn = In einer FEN steht w oder b für die Seite am Zug.
fen-castling = In einer FEN sind die Rochaderechte Buchstaben aus KQkq, Linien oder ein Strich.
fen-en-passant = In einer FEN ist en passant ein Feld oder ein Strich.
fen-counter = Eine FEN endet mit zwei Zahlen von 0 bis 65535.
fen-extra = Die FEN hat mehr als sechs Teile.
`,"../../../locale/messages/de/errors.ftl":`## The store

error-no-game = Es gibt keine Partie { $id }.
error-disk-full = Der Datenträger ist voll. Alles bisher Gespeicherte ist sicher. Schaffe Platz und versuche es noch einmal.
error-store-damaged = Die Datei mit deinen Partien ist beschädigt und bleibt unverändert. Stelle eine Kopie wieder her oder rette das Lesbare mit „ferz games export“.
error-store-foreign = Wo Ferz deine Partien ablegt, liegt die Datei eines anderen Programms; sie bleibt unverändert. „ferz games list“ nennt die Datei.
error-store-newer = Ein neueres Ferz hat deine Partien gespeichert. Aktualisiere Ferz, um sie zu öffnen.
error-store-busy = Ein anderes Programm benutzt gerade deine Partien. Versuche es gleich noch einmal.
error-store-unreachable = Ferz kann die Datei mit deinen Partien nicht lesen oder schreiben. Vielleicht ist ihr Ordner schreibgeschützt oder der Datenträger voll.
error-game-lost = Partie { $id } liegt in einem beschädigten Teil der Datei und ist nicht lesbar.
error-game-changed = Partie { $id } wurde an anderer Stelle geändert oder gelöscht.
error-game-not-played = Partie { $id } wurde importiert, nicht hier gespielt. Öffne sie unter Partien.
error-game-not-chess = Partie { $id } ist { WORD($variant) }; hier gehen nur Schach und Chess960.
error-game-unplayable = Partie { $id } hat eine Stellung oder Regeln, die Ferz nicht spielen kann. Sie bleibt erhalten und lässt sich exportieren.

## The server

error-no-page = Diese Seite gibt es nicht.
error-not-understood = Ferz hat das nicht verstanden. Prüfe die Adresse oder lade die Seite neu.
error-unexpected = Etwas ist schiefgegangen. Näheres steht in dem Fenster, in dem Ferz gestartet wurde.
error-too-large = Das sind mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-large-unpacked = Das sind entpackt mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-much = Das ist mehr, als Ferz auf einmal annimmt.
error-too-many-tabs = Ferz denkt schon in zu vielen Tabs nach. Schließe einen und versuche es noch einmal.
error-crashed = Die Suche ist abgestürzt; bitte melde die Stellung. Deine Partien sind gespeichert.

## Who may come in

error-other-host = Ferz antwortet nur unter http://127.0.0.1:{ $port } und http://localhost:{ $port }.
error-other-site = Ferz antwortet nur seiner eigenen Seite.
error-private = Dieses Ferz ist privat. Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.
error-locked-title = Dieses Ferz ist privat
error-locked-yours = Wenn du es gestartet hast, öffne die ganze Adresse, die { $command } ausgegeben hat, samt { $secret }. Der Browser merkt sie sich dann in einem Cookie, und deine Lesezeichen funktionieren.
error-locked-theirs = War es jemand anderes, starte selbst { $command }, um dein eigenes zu bekommen.
`,"../../../locale/messages/de/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Remis durch Patt: kein erlaubter Zug und kein Schach
    [insufficient_material] Remis: Keine Seite hat genug Material zum Gewinnen
    [dead_position] Remis: Keine Seite kann je mattsetzen
    [resignation] Remis: Eine Seite gab auf, aber die andere hätte nie gewinnen können
    [fifty_moves] Remis: fünfzig Züge ohne Schlagen und Bauernzug
    [seventy_five_moves] Remis: fünfundsiebzig Züge ohne Schlagen und Bauernzug
    [threefold_repetition] Remis: dreimal dieselbe Stellung
    [fivefold_repetition] Remis: fünfmal dieselbe Stellung
    [seventy_moves] Remis: siebzig Züge ohne Schlagen und Bauernzug
    [agreement] Remis durch Vereinbarung
    [time] Remis: Die Zeit ist um, aber die andere Seite hätte nie gewinnen können
    [adjudication] Remis durch Schiedsspruch
   *[other] Remis
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] gewinnt durch Matt
    [stalemate] gewinnt durch Patt
    [all_pieces_lost] gewinnt durch den Verlust aller Steine
    [resignation] gewinnt: { WORD($loser) } hat aufgegeben
    [time] gewinnt: { WORD($loser) } hat die Zeit überschritten
    [forfeit] gewinnt: { WORD($loser) } hat gegen eine Regel verstoßen
    [abandoned] gewinnt: { WORD($loser) } hat die Partie verlassen
    [adjudication] gewinnt durch Schiedsspruch
   *[other] gewinnt
}

## Why a command did nothing

refusal-game-over = Die Partie ist zu Ende.
refusal-not-your-turn = Du bist noch nicht am Zug.
refusal-coach-is-waiting = Antworte erst dem Trainer: Nimm den Zug zurück oder behalte ihn.
refusal-no-warning = Der Trainer hat vor nichts gewarnt.
refusal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
refusal-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
refusal-not-thinking = Ferz denkt nicht nach: Du bist am Zug.
refusal-no-offer = Niemand hat Remis angeboten.
refusal-no-claim = Remis kannst du nur bei dreimal derselben Stellung oder nach fünfzig Zügen ohne Schlagen und Bauernzug beanspruchen.
refusal-which-side = Wer von euch tut das?
refusal-not-your-side = Diese Seite spielt Ferz.
refusal-overtaken = Die Partie war schon weiter. Schau noch einmal.

## News

play-declined = Ferz lehnt das Remis ab und möchte weiterspielen.
play-changed-elsewhere = Diese Partie wurde anderswo geändert und geht hier als Partie { $id } weiter.
play-branched = Partie { $id } bleibt mit ihrem Ergebnis erhalten. Dies ist eine neue Partie.
play-crash-move = Ferz musste ohne Nachdenken ziehen: { $cause }.
play-crash-coach = Der Trainer konnte den Zug nicht prüfen: { $cause }.
play-crash-offer = Ferz konnte dein Angebot nicht abwägen und spielt weiter: { $cause }.
play-crash-hint = Es gibt keinen Tipp: { $cause }.
play-crash-evaluation = Es gibt keine Bewertung: { $cause }.
`,"../../../locale/messages/de/games.ftl":`games-import = PGN importieren…
games-export = PGN exportieren
games-importing = Import läuft…
games-imported =
    { $count ->
        [one] { $count } Partie importiert.
       *[other] { $count } Partien importiert.
    }
games-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
games-bad =
    { $count ->
        [one] { $count } wurde ausgelassen.
       *[other] { $count } wurden ausgelassen.
    }
games-by-player = Spieler
games-by-opening = Eröffnung
games-by-fen = Stellung (FEN)
games-set-up = Stellung aufbauen
games-order = Reihenfolge
games-order-date = Neueste zuerst
games-order-added = Zuletzt hinzugefügt
games-none = Hier bleibt jede Partie, die du spielst. Du kannst auch eine PGN-Datei auf diese Seite ziehen.
games-no-match = Keine Partie passt.
games-similar = Meintest du:
games-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
games-range = { $first }–{ $last } von { $total }
games-newer = Neuere
games-older = Ältere
games-untitled = Partie ohne Namen
games-resume = Fortsetzen
games-review = Auswerten
games-delete = { $title } löschen
games-deleted = { $title } wurde gelöscht.
games-only-chess = Analysebrett und Auswertung gibt es für Schach und Schach960.
trash-title = Kürzlich gelöscht ({ $count })
trash-kept = Was du löschst, bleibt 30 Tage hier.
trash-restore = Zurückholen
trash-empty = Endgültig löschen
trash-empty-question = Das alles endgültig löschen? Das lässt sich nicht rückgängig machen.

## What was wrong with a file

read-in-game = Partie { $game }, Zeile { $line }: { $problem }
read-at-line = Zeile { $line }: { $problem }
read-nothing = Darin ist weder eine FEN noch ein PGN.
read-no-games = Darin sind keine Partien.
read-broken-file = Die Datei ist beschädigt oder kein Text und lässt sich nicht weiter lesen.
read-encoding = Die Datei ist nicht in UTF-8, daher können Namen falsch aussehen. Speichere sie dann als UTF-8 und versuche es noch einmal.
read-no-start = Die Partie hat keine Ausgangsstellung.
read-unreadable = „{ $text }“ lässt sich nicht lesen.
read-large-game = Die Partie ist zu groß.
read-variant = Die Partie gehört zur Variante „{ $name }“, die das Analysebrett nicht zeigen kann. Du kannst sie unter „Partien“ importieren.
read-skipped =
    { $count ->
        [one] { $count } Textzeile außerhalb der Partien wurde übergangen.
       *[other] { $count } Textzeilen außerhalb der Partien wurden übergangen.
    }
read-repeated-tag = Das Feld { $name } steht zweimal da. Das erste bleibt als Kommentar erhalten.
read-mended = Die Stellung wurde berichtigt. { $why }
read-move-number = Zug { $expected } trägt die Nummer { $found }, also können Züge fehlen.
read-no-result = Die Züge enden ohne Ergebnis, also fehlt vielleicht der Schluss.
read-two-results = Als Ergebnis stehen { $tag } und { $moves } da. Das erste gilt.
read-damaged = „{ $text }“ lässt sich nicht spielen oder lesen und bleibt als Kommentar erhalten.
read-language = Die Figurenbuchstaben wurden nicht als englische gelesen.
read-impossible-result = Das Ergebnis { $result } passt nicht zur Schlussstellung.
read-unchecked = Ferz kann diese Partie nicht nachspielen und behält sie, wie sie geschrieben wurde.
`,"../../../locale/messages/de/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } auf { $square }
       *[theirs] { WORD($other, form: "the") } auf { $square }
    }
illegal-empty-square = Auf { $square } steht keine Figur.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } auf { $square } gehört { WORD($owner) }, und { WORD($mover) } ist am Zug.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } steht schon auf { $square }.
illegal-own-piece = Du kannst { WORD($other, form: "your-acc") } auf { $square } nicht selbst schlagen.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } kann nicht springen: { illegal-blocker } steht im Weg.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } auf { $square } kann nicht springen, und etwas steht im Weg.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Ein Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite.
        [bishop] Ein Läufer zieht nur diagonal.
        [rook] Ein Turm zieht nur gerade: vor, zurück oder seitwärts.
        [queen] Eine Dame zieht nur gerade oder diagonal.
        [elephant] Ein Elefant springt genau zwei Felder diagonal.
        [ferz] Der Fers zieht ein Feld diagonal.
        [pawn] Ein Bauer zieht ein Feld vor, nie zwei, und schlägt diagonal.
       *[king] Ein König zieht immer nur ein Feld weit.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Ein Bauer zieht eine Reihe vor oder eine Ebene auf den Gegner zu und schlägt einen Schritt schräg in diese Richtung.
        [knight] Ein Springer springt zwei Zellen entlang einer Achse und eine entlang einer anderen.
        [bishop] Ein Läufer ändert zwei von Ebene, Linie und Reihe um gleich viel.
        [rook] Ein Turm ändert nur die Ebene, nur die Linie oder nur die Reihe.
        [queen] Eine Dame zieht wie ein Turm, ein Läufer oder ein Einhorn.
        [unicorn] Ein Einhorn ändert Ebene, Linie und Reihe zugleich um gleich viel.
       *[king] Ein König macht einen Schritt in jede Richtung.
    }
illegal-pawn-backwards = Ein Bauer zieht nie rückwärts.
illegal-pawn-sideways = Ein Bauer zieht nie seitwärts.
illegal-pawn-double-step = Zwei Felder darf ein Bauer nur von seinem Startfeld aus ziehen.
illegal-pawn-too-far = Das ist zu weit. Ein Bauer zieht ein Feld vor, vom Startfeld aus auch zwei.
illegal-pawn-blocked =
    Vor deinem Bauern steht { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Ein Bauer schlägt nur diagonal.
    }
illegal-en-passant = En passant geht nur sofort, nachdem dieser Bauer zwei Felder gezogen ist.
illegal-pawn-no-capture = Diagonal zieht ein Bauer nur zum Schlagen, und auf { $square } steht nichts.
illegal-pawn-astray = Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] Dame, Turm, Läufer, Springer oder König
        [raumschach] Dame, Turm, Läufer, Springer oder Einhorn
        [chaturanga] Fers
       *[chess] Dame, Turm, Läufer oder Springer
    }
illegal-promotion-needed = Gib an, was aus dem Bauern wird: { illegal-promotions }, etwa { $example }.
illegal-promotion-choice = Ein Bauer kann nur { illegal-promotions } werden.
illegal-promotion-early = Umgewandelt wird nur ein Bauer, der die letzte Reihe erreicht.

## The king

illegal-kings-touch = Zwei Könige dürfen nie nebeneinander stehen.
illegal-protected = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } deckt { WORD($other, form: "the-acc") } auf { $square }.
illegal-into-check = Dort würde { WORD($enemy, form: "the") } auf { $from } deinem König Schach geben.
illegal-double-check = Dein König bliebe im Schach: Bei einem Doppelschach muss er selbst ziehen.
illegal-still-in-check = Dein König bliebe im Schach durch { WORD($enemy, form: "the-acc") } auf { $from }.
illegal-pinned = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } fesselt { WORD($piece, form: "your-acc") }.
illegal-in-check = Dein König stünde dann im Schach.

## Castling

illegal-castling-rook-moved = Auf dieser Seite kannst du nicht rochieren: Der Turm hat schon gezogen oder ist weg.
illegal-castling-no-right = Du kannst nicht rochieren: Dein König hat schon gezogen, oder beide Türme haben gezogen oder sind weg.
illegal-castling-blocked = Du kannst noch nicht rochieren: { illegal-blocker } steht im Weg.
illegal-castling-in-check = Du kannst nicht rochieren, solange dein König im Schach steht.
illegal-castling-into-check = Du kannst nicht ins Schach rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-through-check = Du kannst nicht über ein bedrohtes Feld rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-in-variant = Die Variante { WORD($variant) } kennt keine Rochade.
illegal-must-capture = Wer schlagen kann, muss schlagen: { WORD($piece, form: "your") } auf { $square } hat { $example }.

## Typed moves

illegal-unreadable = Das ist kein Zug. Schreibe etwa { $example }, Nf3 oder g1f3.
illegal-unreadable-in-space = Das ist kein Zug. Nenne beide Zellen, etwa Bc2 Cc2.
illegal-ambiguous = Mehr als { WORD($piece, form: "a") } kann nach { $square } ziehen: Schreibe { $others } oder { $last }.
illegal-none-reaches = Du hast { WORD($piece, form: "no-acc") } in Reichweite von { $square }. { $rule }
illegal-none-on-file = Du hast { WORD($piece, form: "no-acc") } auf der { $file }-Linie.
illegal-none-there = Dort hast du { WORD($piece, form: "no-acc") }.
illegal-none = Du hast { WORD($piece, form: "no-acc") }.
illegal-none-for-square = Du hast { WORD($piece, form: "no-acc") } für den Zug nach { $square }.
`,"../../../locale/messages/de/learn.ftl":`## The page

learn-title = Lernen
learn-heading = Schach lernen durch Spielen
learn-stars =
    { $solved } von { $total } { $total ->
        [one] Stern
       *[other] Sternen
    }
learn-begin = Anfangen: { $lesson }
learn-continue = Weiter: { $lesson }
learn-other-games = Andere Spiele
learn-all-lessons = Alle Lektionen
learn-tasks = Aufgaben
learn-task = Aufgabe { $number }
learn-task-solved = Aufgabe { $number }, gelöst
learn-stars-at = Sterne: { $squares }.
learn-hint = Tipp
learn-again = Noch einmal
learn-take-back = Zug zurück
learn-next = Weiter
learn-next-lesson = Weiter: { $lesson }
learn-first-game = Spiele deine erste Partie
learn-no-lesson = Diese Lektion gibt es nicht.
learn-unsaved = Deine Sterne können nicht gespeichert werden. { $why }

## Hints and refusals

learn-hint-move = Ziehe { WORD($piece, form: "your-acc") } von { $from } nach { $to }.
learn-hint-promotion = Ziehe deinen Bauern von { $from } nach { $to } und wandle ihn in { WORD($piece, form: "a-acc") } um.
learn-other-piece = Ziehe in dieser Lektion { WORD($piece, form: "your-acc") }.
learn-over = Dieser Versuch ist zu Ende.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Schwarz hat { WORD($piece, form: "the-acc") } von { $from } nach { $to } gezogen.
learn-well-done = Gut gemacht!
learn-enough = Das sind genug Züge. Fang noch einmal von vorn an.
learn-pawn-past = Ein Bauer kann nie zurück, also bekommt er jetzt nicht mehr alle.
learn-no-capture = Dieser Zug schlägt nichts.
learn-check = Schach!
learn-no-check = Das greift den König nicht an.
learn-escaped = Du bist aus dem Schach. Gut gemacht!
learn-mated = Das ist erlaubt, aber dann setzt Schwarz matt.
learn-checkmate = Schachmatt! Gut gemacht.
learn-way-out = Das ist Schach, aber Schwarz hat einen Ausweg.
learn-mate-needs-check = Das ist kein Schach, also auch kein Matt.
learn-stalemated = Patt: Schwarz steht nicht im Schach, hat aber keinen Zug. Das ist nur remis.
learn-castled = Rochiert. Gut gemacht!
learn-not-castled = Das ist keine Rochade. Ziehe den König zwei Felder auf einen Turm zu.
learn-promoted = Umgewandelt. Gut gemacht!
learn-promoted-weakly = Umgewandelt! Aber ein König und { WORD($piece, form: "a") } allein können nicht mattsetzen. In einer Partie nimm hier die Dame.
learn-not-promoted = Kein Bauer wurde umgewandelt. Ziehe den Bauern auf die letzte Reihe.
learn-en-passant = Das ist en passant!
learn-not-en-passant = Das ist nicht en passant. Ziehe deinen Bauern schräg auf das Feld, das der schwarze Bauer übersprungen hat.
learn-stalemate = Patt: remis.
learn-can-move = Schwarz kann noch ziehen.
learn-drawn = Remis. Gut gemacht!
learn-not-drawn = Die Partie ist noch nicht zu Ende, denn Schwarz hat noch einen Bauern.
learn-repeated = Dreimal dieselbe Stellung: remis. Gerettet!
learn-free-move = Das ist kein Schach, also hat Schwarz freie Hand und steht auf Gewinn. Gib in jedem Zug Schach.
learn-piece-taken = Schwarz schlägt { WORD($piece, form: "your-acc") }. Halte deine Figuren gedeckt oder außer Reichweite.
learn-piece-doomed = Jetzt kannst du nicht mehr mattsetzen und alle deine Figuren behalten.
learn-in-circles = Dieselbe Stellung kam dreimal vor, also verlangt Schwarz Remis.
learn-too-slow = Das ist zu langsam: Schwarz hält jetzt durch, bis die fünfzig Züge um sind, und das ist remis.
learn-no-hint = Kein Zug rettet diesen Versuch. Nimm einen Zug zurück oder fang von vorn an.
`,"../../../locale/messages/de/lessons.ftl":`## Sections

lesson-section-pieces = Wie die Figuren ziehen
lesson-section-king = Schach und Matt
lesson-section-rules = Sonderregeln
lesson-section-mates = Deine ersten Matts

## How the pieces move

lesson-rook = Der Turm
lesson-rook-summary = Er zieht gerade
lesson-rook-1 = Der Turm zieht gerade, so weit er will. Klicke oder tippe auf den Turm und dann auf den Stern.
lesson-rook-2 = Er zieht nach oben, unten, links oder rechts. Sammle alle Sterne ein.
lesson-rook-3 = Er kann keine Figur überspringen. Eine gegnerische Figur schlägt er, indem er auf ihr Feld zieht. Schlage beide schwarzen Figuren.
lesson-bishop = Der Läufer
lesson-bishop-summary = Er zieht diagonal
lesson-bishop-1 = Der Läufer zieht diagonal, so weit er will. Ziehe zum Stern.
lesson-bishop-2 = Ein Läufer bleibt immer auf seiner Felderfarbe. Für diese Sterne brauchst du also beide.
lesson-bishop-3 = Wie der Turm kann er nicht springen. Schlage beide schwarzen Figuren.
lesson-queen = Die Dame
lesson-queen-summary = Turm und Läufer in einem
lesson-queen-1 = Die Dame ist die stärkste Figur. Sie zieht gerade oder diagonal. Sammle die Sterne ein.
lesson-queen-2 = Schlage alle schwarzen Figuren.
lesson-king = Der König
lesson-king-summary = Schritt für Schritt
lesson-king-1 = Der König zieht ein Feld in jede Richtung. Sammle die Sterne ein.
lesson-king-2 = Der König darf nie dorthin ziehen, wo er geschlagen werden könnte. Schlage den Springer, der nicht gedeckt ist.
lesson-knight = Der Springer
lesson-knight-summary = Er springt im L
lesson-knight-1 = Der Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite. Sammle die Sterne ein.
lesson-knight-2 = Er ist die einzige Figur, die über andere springt. Sammle die Sterne ein.
lesson-knight-3 = Er schlägt nur auf dem Feld, auf dem er landet. Schlage alle schwarzen Figuren.
lesson-pawn = Der Bauer
lesson-pawn-summary = Vorwärts, nie zurück
lesson-pawn-1 = Ein Bauer zieht ein Feld vor. Bei seinem ersten Zug darf er zwei ziehen. Ziehe zum Stern.
lesson-pawn-2 = Ein Bauer schlägt ein Feld schräg nach vorn, nie geradeaus. Schlage alle schwarzen Bauern.

## Check and mate

lesson-check = Schach
lesson-check-summary = Greife den König an und rette deinen
lesson-check-1 = Ein Angriff auf den König heißt Schach. Gib mit deinem Turm Schach.
lesson-check-2 = Du stehst im Schach und musst sofort heraus. Es gibt drei Wege. Der erste: Ziehe deinen König weg.
lesson-check-3 = Der zweite Weg: Stelle eine Figur dazwischen. Wähle ein Feld, auf dem dein König sie deckt.
lesson-check-4 = Der dritte Weg: Schlage die Figur, die Schach gibt.
lesson-checkmate = Schachmatt
lesson-checkmate-summary = So gewinnt man eine Partie
lesson-checkmate-1 = Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie. Diesen König sperren seine eigenen Bauern ein. Setze ihn matt.
lesson-checkmate-2 = Ein König darf keine gedeckte Figur schlagen. Setze mit deiner Dame matt.
lesson-checkmate-3 = Deine Dame und dein Läufer zielen auf dasselbe Feld. Setze in einem Zug matt.
lesson-checkmate-4 = Sogar ein Springer kann mattsetzen, wenn der König keinen Platz hat.

## Special rules

lesson-castling = Die Rochade
lesson-castling-summary = König und Turm ziehen zusammen
lesson-castling-1 = Die Rochade gibt deinem König Schutz. Ziehe ihn zwei Felder auf den Turm zu; der Turm hüpft über ihn.
lesson-castling-2 = Beide Figuren dürfen noch nicht gezogen haben, und die Felder dazwischen müssen frei sein. Rochiere.
lesson-castling-3 = Der König darf nicht aus dem Schach, ins Schach oder über ein bedrohtes Feld rochieren. Rochiere auf der Seite, wo es erlaubt ist.
lesson-promotion = Die Umwandlung
lesson-promotion-summary = Ein Bauer wird zur Dame
lesson-promotion-1 = Ein Bauer, der die andere Seite erreicht, wird Dame, Turm, Läufer oder Springer. Wandle deinen um.
lesson-promotion-2 = Eine Dame ist fast immer am besten, hier aber nicht. Wandle in die Figur um, die mattsetzt.
lesson-en-passant = En passant
lesson-en-passant-summary = Einen Bauern im Vorbeigehen schlagen
lesson-en-passant-1 = Der schwarze Bauer ist gerade zwei Felder gezogen und steht neben deinem. Du darfst ihn schlagen, als wäre er nur eines gezogen. Tu das.
lesson-en-passant-2 = Das geht nur im allernächsten Zug. Schlage den Bauern, der gerade gezogen hat.
lesson-draws = Remis
lesson-draws-summary = Wenn niemand gewinnt
lesson-draws-1 = Wer nicht im Schach steht, aber keinen erlaubten Zug hat, ist patt: remis. Pass darauf auf, wenn du auf Gewinn stehst! Setze Schwarz patt.
lesson-draws-2 = Ein König mit nur einem Springer oder Läufer kann einen einzelnen König nie mattsetzen, das ist also remis. Beende diese Partie mit einem Zug remis.
lesson-draws-3 = Kommt dieselbe Stellung dreimal vor, kann man Remis verlangen. Schwarz hat einen Turm mehr: Rette dich, indem du immer wieder Schach gibst.
lesson-draws-4 = Auch nach fünfzig Zügen beider Seiten ohne Schlagen und ohne Bauernzug kann man Remis verlangen. Man darf es auch vereinbaren. Dies ist der fünfzigste: Mach irgendeinen Zug.

## Your first mates

lesson-two-rooks = Zwei Türme
lesson-two-rooks-summary = Das Treppenmatt
lesson-two-rooks-1 = Ein Turm bewacht eine Reihe, der andere gibt auf der letzten Schach. Setze in einem Zug matt.
lesson-two-rooks-2 = Gib abwechselnd mit den Türmen Schach und dränge den König an den Rand. Kommt er einem Turm nahe, ziehe diesen auf seiner Reihe weit weg.
lesson-king-and-queen = König und Dame
lesson-king-and-queen-summary = Mach den Käfig kleiner
lesson-king-and-queen-1 = Allein kann die Dame nicht mattsetzen. Sie hat den König eingesperrt: Hole deinen König heran und setze dann matt. Vorsicht vor dem Patt.
lesson-king-and-queen-2 = Halte deine Dame einen Springerzug vom König entfernt und treibe ihn an den Rand. Lass ihm dort zwei Felder, sonst droht Patt. Hole deinen König und setze matt.
lesson-king-and-rook = König und Turm
lesson-king-and-rook-summary = Der König muss helfen
lesson-king-and-rook-1 = Stehen sich die Könige gegenüber, ist ein Turmschach entlang des Randes matt.
lesson-king-and-rook-2 = Gib von der Seite Schach, wenn sich die Könige gegenüberstehen, dann muss Schwarz zurück. Sonst folge mit deinem König oder mache einen Wartezug mit dem Turm.
`,"../../../locale/messages/de/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Offene Partie
setup-resume = Fortsetzen
setup-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
setup-variant = Variante
setup-play-as = Farbe
setup-either = Zufall
setup-two-people = Zu zweit
setup-level = Stufe
setup-level-is = Stufe: { $level }
setup-level-random = zufällige Züge
setup-level-first = erste Partien
setup-level-beginner = Anfänger
setup-level-casual = Hobbyspieler
setup-level-club = Vereinsspieler
setup-level-strong = starker Vereinsspieler
setup-level-master = Meister
setup-level-beyond = stärker als die meisten Meister
setup-level-full = volle Stärke
setup-clock = Uhr: Minuten + Sekunden pro Zug
setup-no-clock = Ohne
setup-own-clock = Andere Bedenkzeit
setup-coach = Trainer: vor groben Fehlern warnen
setup-evaluation = Zeigen, wer besser steht
setup-more = Weitere Optionen
setup-start = Mit einer FEN oder PGN beginnen
setup-name = Dein Name
setup-white-name = Name von Weiß
setup-black-name = Name von Schwarz
setup-odds = Vorgabe
setup-odds-none = Keine Vorgabe
setup-odds-pawn = Weiß gibt einen Bauern vor
setup-odds-pawn-and-move = Schwarz gibt einen Bauern vor
setup-odds-knight = Weiß gibt einen Springer vor
setup-odds-rook = Weiß gibt einen Turm vor
setup-odds-queen = Weiß gibt die Dame vor
setup-draws = Ferz und Remis
setup-draws-best = Spielt den besten Zug
setup-draws-avoid = Meidet das Remis
setup-draws-seek = Spielt auf Remis
setup-paced = Ferz lässt sich Zeit wie ein Mensch
setup-ponder = Bei voller Stärke rechnet Ferz auch in meiner Zeit
setup-play = Spielen
setup-new-to-chess = Neu im Schach?
setup-learn-first = Lerne zuerst die Züge.
setup-bad-clock = Schreibe die Bedenkzeit als 15+10 für 15 Minuten und 10 Sekunden pro Zug, als 40/90 für 40 Züge in 90 Minuten oder als 30s für 30 Sekunden.
setup-already-over = Hier gibt es nichts mehr zu spielen. { $ending }.
setup-null-move = In dieser Partie setzt eine Seite aus, deshalb lässt sie sich nicht fortsetzen.
setup-other-variant = Der Anfang gehört zu einer anderen Variante: { WORD($start) } statt { WORD($chosen) }.
setup-odds-with-start = Eine Vorgabe hat ihre eigene Anfangsstellung. Wähle die Vorgabe oder deine Stellung, nicht beides.
setup-fen-cube = Eine Raumschach-FEN hat fünf Ebenen mit fünf Reihen zu fünf Feldern und einen senkrechten Strich zwischen den Ebenen.
setup-fen-kings = { WORD($colour) } muss genau einen König haben.
setup-fen-check = { WORD($colour) } steht im Schach, ist aber nicht am Zug.
setup-fen-no-pieces = { WORD($colour) } hat keinen Stein, ist aber nicht am Zug.
setup-fen-pawn = Auf { $square } kann kein Bauer stehen.

## A game

play-clock = Uhr von { WORD($colour) }
play-captures = Hat erobert: { $pieces }
play-depth = Tiefe { $depth }
play-your-move = Du bist am Zug.
play-to-move = { WORD($colour) } ist am Zug.
play-check = Schach! { $turn }
play-thinking = Ferz denkt nach…
play-coach-looks = Der Trainer schaut…
play-hint-is = Tipp: { $san }
play-earlier = Du siehst einen früheren Zug.
play-back-to-game = Zurück zur Partie
play-disconnected = Die Partie wartet, bis Ferz wieder da ist.
play-unsaved = Diese Partie wird nicht gespeichert. { $cause }
play-reopened = Die beendete Partie bleibt erhalten. Mit einem Zug beginnt jetzt eine neue.
play-are-you-sure = Bist du sicher?
play-take-it-back = Zurücknehmen
play-keep-move = Zug behalten
play-ferz-offers = Ferz bietet Remis an.
play-offers = { WORD($colour) } bietet Remis an.
play-accept = Annehmen
play-decline = Ablehnen
play-may-claim = Du kannst Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-may-claim-with = Mit { $san } kannst du Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-claim = Remis beanspruchen
play-you-win = Du gewinnst!
play-ferz-wins = Ferz gewinnt.
play-review = Auswerten
play-analyse = Analysieren
play-again = Noch einmal
play-take-back = Zurück
play-redo = Vor
play-hint = Tipp
play-move-now = Zieh jetzt
play-draw = Remis
play-resign = Aufgeben
play-resign-question = Diese Partie aufgeben?
play-who-resigns = Wer gibt auf?
play-who-offers = Wer bietet Remis an?
play-coach = Trainer
play-evaluation = Bewertung
`,"../../../locale/messages/de/reasons.ftl":`### Warum ein Zug gut oder schlecht ist.

## Satzteile

reason-piece =
    { $case ->
       *[subject] { WORD($piece, form: "the") }
        [object] { WORD($piece, form: "the-acc") }
    } auf { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } und { $second }
reason-plain = { $head }.
reason-detail = { $head }: { CAPITAL($detail) }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, beginnend mit { $line }.
reason-stance =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } { $what }

## Bewertungen. Das Verb steht vorn, da stets etwas vorausgeht.

reason-level = ist die Stellung ausgeglichen ({ $score })
reason-lead =
    steht { WORD($side) } { $degree ->
       *[slight] etwas besser
        [clear] klar besser
        [winning] auf Gewinn
    } ({ $score })
reason-forced-mate = kann { WORD($side) } das Matt erzwingen
reason-with = Mit { $line } { $standing }.
reason-now = Jetzt { $standing }.
reason-best = { $line } war am besten.

## Matt und Remis

reason-mate =
    ein Matt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-back-rank-mate =
    ein Grundreihenmatt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-draw =
    Erlaubt ein Remis durch { $rule ->
        [stalemate] Patt
        [repetition] Stellungswiederholung
        [fifty] die 50-Züge-Regel
       *[dead] eine tote Stellung
    }
reason-stalemate = Patt: { WORD($side) } steht nicht im Schach und hat keinen erlaubten Zug.

## Taktik

reason-motif =
    { $tactic ->
        [fork] eine Gabel
        [pin] eine Fesselung
        [skewer] einen Spieß
        [discovered_attack] einen Abzugsangriff
        [double_check] ein Doppelschach
        [removed_defender] die Beseitigung eines Verteidigers
       *[promotion] eine Umwandlung
    }
reason-trap =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } einen Figurenfang
reason-material =
    { $stance ->
       *[allows] Verliert Material
        [misses] Übersieht einen Materialgewinn
        [finds] Findet einen Materialgewinn
    }
reason-fork = nach { $line } greift { $attacker } { $targets } an
reason-pin = nach { $line } ist { $pinned } gefesselt, denn dahinter steht { $behind }
reason-pinned-guard = nach { $line } ist { $pinned } gefesselt und kann nicht auf { $square } schlagen, denn dahinter steht { $behind }
reason-skewer = nach { $line } greift { $attacker } { $front } an, und dahinter steht { $behind }
reason-discovery = nach { $line } hat { $attacker } freie Bahn auf { $target }
reason-double-check = nach { $line } geben { $checkers } zugleich Schach
reason-trapped = nach { $line } ist { $piece } angegriffen und hat kein sicheres Feld
reason-takes-guard = { $line } schlägt einen Stein, der { $guarded } deckt
reason-threatens = { $line } droht { $mate }
reason-attacks = { $line } greift { $targets } an
reason-attacks-shield = { $line } greift { $front } an, und dahinter steht { $behind }
reason-deflects = { $line } lenkt { $guard } davon ab, { $guarded } zu decken
reason-free =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass { $piece } ungedeckt ist.
reason-takeable =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass man { $piece } mit Gewinn schlagen kann.
reason-hangs = Stellt { $piece } ein.
reason-undefended = Lässt { $piece } ungedeckt.
reason-cheaper = Lässt zu, dass { $attacker } { $piece } schlägt.
reason-outnumbered = Lässt { $piece } ohne genügend Deckung.
reason-bad-trade = Ein schlechter Tausch auf { $square }.
reason-no-recapture = Schlägt nicht zurück: { $line } nimmt { $piece }.

## Was gewonnen wird

reason-one =
    { $piece ->
        [queen] die Dame
       *[other] { WORD($piece, form: "a-acc") }
    }
reason-several =
    { $count ->
        [2] zwei
        [3] drei
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } für { $given }
reason-some-material = Material
reason-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } { $won } gewinnen.
       *[does] Mit { $line } gewinnt { WORD($side) } { $won }.
    }
reason-promotes =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um.
    }
reason-promotes-for =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und dafür { $given } geben.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gibt dafür { $given }.
    }
reason-promotes-and-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und { $won } gewinnen.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gewinnt { $won }.
    }
reason-counting = Was eben geschlagen wurde, ist mitgezählt.
reason-anyway = Das bekommt { WORD($side) } auch nach { $line }, gewinnt dann aber insgesamt weniger.

## Stille Fehler

reason-threat = Übersieht die Drohung { $line }.
reason-better-plan = Verpasst einen stärkeren Plan
reason-king-attack = Erlaubt einen Königsangriff
reason-is-besieged = nach { $line } wird { $piece } bedrängt, denn { $count } Figuren, darunter die Dame, zielen auf seine Nachbarfelder
reason-weak-king = Schwächt den König
reason-is-bare = nach { $line } hat { $piece } auf der { $file }-Linie keinen Bauern in der Nähe
reason-checks = Setzt den König Schachgeboten aus
reason-no-castling = Verliert das Rochaderecht
reason-passed-pawn = Erlaubt einen Freibauern
reason-is-passed = nach { $line } ist { $piece } ein Freibauer
reason-runner = Lässt einen Freibauern laufen
reason-is-far =
    nach { $line } ist { $piece } nur { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } von der Umwandlung entfernt
reason-weak-pawn = Schwächt die Bauern
reason-is-doubled = nach { $line } ist { $piece } ein Doppelbauer
reason-is-isolated = nach { $line } ist { $piece } isoliert
reason-into-pin = Erlaubt eine Fesselung
reason-passive = Lässt eine Figur passiv stehen
reason-is-shut-in = nach { $line } hat { $piece } höchstens ein sicheres Zugfeld
reason-tempo = Lässt eine Figur vertreiben
reason-invasion = Lässt den Gegner eindringen
reason-has-entered = nach { $line } steht { $piece } im feindlichen Lager
reason-outpost = Gibt ein starkes Feld auf
reason-is-outpost = nach { $line } kann { $piece } von keinem Bauern vertrieben werden
reason-bishop-pair = Gibt das Läuferpaar auf
reason-has-pair = nach { $line } hat nur { WORD($side) } zwei Läufer
reason-pawn-ending = Wickelt ins Bauernendspiel ab
reason-queen-trade = Lässt den Damentausch zu

## Lob

reason-sacrifice = Opfert { $piece }: Nach { $line } { $standing }.
reason-mating-sacrifice = Opfert { $piece }, und die Annahme führt zum Matt: { $line }.
reason-only-move = Der einzige gute Zug: Nach dem nächstbesten, { $line }, { $standing }.
`,"../../../locale/messages/de/review.ftl":`### Eine geprüfte Partie, ihre Aufgaben und die Offline-Berichte.

review-working = Die Partie wird ausgewertet …
review-stopped = Die Auswertung wurde abgebrochen.
review-nothing = Es gibt noch keine Partie zum Auswerten.
review-no-moves = Diese Partie hat keine Züge.
review-help = Blättere mit den Pfeilen, oder wähle einen Zug oder einen Punkt im Diagramm.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = Genauigkeit
review-graph = Die Gewinnchancen von Weiß im Lauf der Partie
review-phase =
    { $phase ->
        [opening] Eröffnung
        [middlegame] Mittelspiel
       *[endgame] Endspiel
    }
review-remarks = Das Urteil
review-count-brilliant =
    { $count } { $count ->
        [one] brillanter Zug
       *[other] brillante Züge
    }
review-count-great =
    { $count } { $count ->
        [one] starker Zug
       *[other] starke Züge
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }
review-count-mistake =
    { $count } { $count ->
        [one] Fehler
       *[other] Fehler
    }
review-count-blunder =
    { $count } { $count ->
        [one] grober Fehler
       *[other] grobe Fehler
    }
review-is-book = { $move } ist ein Theoriezug
review-is-forced = { $move } ist erzwungen
review-is-brilliant = { $move } ist brillant
review-is-great = { $move } ist ein starker Zug
review-is-best = { $move } ist der beste Zug
review-is-good = { $move } ist gut
review-is-inaccuracy = { $move } ist ungenau
review-is-mistake = { $move } ist ein Fehler
review-is-blunder = { $move } ist ein grober Fehler
review-was-best = { $move } war am besten ({ $score }).
review-cost =
    { $move } kostet { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    } Gewinnchance.
review-line-why = Warum
review-line-better = Besser
review-next-fault = Nächster Fehler
review-practise = Aufgaben für { WORD($side) }
review-analyse = Analysieren
review-download = Herunterladen

## Aufgaben

puzzle-title = Lerne aus deinen Fehlern
puzzle-working = Aufgaben werden erstellt …
puzzle-none = Diese Partie ergibt keine Aufgabe: Bei keinem der Fehler hätte ein besserer Zug sie klar gewonnen oder gerettet.
puzzle-back = Zurück zur Auswertung
puzzle-goal-win = { WORD($side) } zieht und gewinnt
puzzle-goal-save = { WORD($side) } zieht und rettet die Partie
puzzle-task = In der Partie geschah { $move } – finde einen besseren Zug.
puzzle-best = { $move } ist der beste Zug
puzzle-as-good = { $move } ist auch gut
puzzle-wrong = { $move } ist es nicht. Versuch es noch einmal.
puzzle-same = { $move } ist der Partiezug. Versuch es noch einmal.
puzzle-illegal = Das ist hier kein erlaubter Zug, oder er ist mehrdeutig.
puzzle-hint = Tipp
puzzle-hint-given = Zieh den Stein auf { $square }.
puzzle-solution = Lösung
puzzle-next = Weiter
puzzle-game = In der Partie ansehen
puzzle-game-against = In der Partie gegen { $name } ansehen
puzzle-number = Aufgabe { $number } von { $total }
puzzle-solved = { $count } gelöst
puzzle-all-solved = alle gelöst!
puzzle-outcome =
    Aufgabe { $number }: { $outcome ->
        [solved] gelöst
        [helped] mit Hilfe gelöst
        [shown] Lösung angesehen
        [tried] begonnen
       *[new] neu
    }

## Berichte

report-credit = Ausgewertet von { $engine }. Das Brett ist chessground, mit Figuren von Colin M. L. Burnett, unter der GPL.
report-all-games = Alle Partien
report-games = Ausgewertete Partien
report-habits-of = Gewohnheiten und Aufgaben von { $name }
report-game = Partie
report-game-count = Partien
report-players = Weiß und Schwarz
report-result = Ergebnis
report-accuracy = Genauigkeit
report-faults =
    { $fault ->
        [inaccuracy] Ungenauigkeiten
        [mistake] Fehler
       *[blunder] Grobe Fehler
    }
report-course = Verlauf
report-opening = Eröffnung
report-record =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mittlere Genauigkeit { $accuracy }
report-costliest = Dies sind die teuersten von { $total }.
report-error-means = Gezählt werden Fehler und grobe Fehler.
report-by-cause = Nach Ursache
report-by-phase = Nach Phase
report-by-clock = Nach Restzeit
report-by-opening = Nach Eröffnung
report-allowed = Erlaubt
report-missed = Verpasst
report-moves = Züge
report-errors = Fehler
report-rate = In 100 Zügen
report-tactic =
    { $tactic ->
        [hanging_piece] Hängende Figur
        [hanging_pawn] Hängender Bauer
        [bad_trade] Schlechter Tausch
        [fork] Gabel
        [pin] Fesselung
        [skewer] Spieß
        [discovered_attack] Abzugsangriff
        [double_check] Doppelschach
        [trapped_piece] Gefangene Figur
        [removed_defender] Beseitigter Verteidiger
        [back_rank_mate] Grundreihenmatt
        [mate] Matt
        [promotion] Umwandlung
        [stalemate] Patt
       *[material] Anderer Materialgewinn
    }
report-flaw =
    { $flaw ->
        [threat] Übersehene Drohung
        [king_safety] Königssicherheit
        [passed_pawn] Freibauer
        [weak_pawn] Schwacher Bauer
        [passive_piece] Passive Figur
        [active_piece] Starkes Feld
       *[exchange] Falscher Abtausch
    }
report-unexplained = Keine Ursache gefunden
report-time-left =
    { $range ->
        [0] Unter 10 Sekunden
        [1] 10 bis 30 Sekunden
        [2] 30 bis 60 Sekunden
        [3] 1 bis 3 Minuten
        [4] 3 bis 10 Minuten
       *[5] 10 Minuten oder mehr
    }
report-opening-as = { $opening }, mit { WORD($side) }
report-no-opening = Namenlose Eröffnung
`,"../../../locale/messages/de/rules.ftl":`### The rules of the variants.

rules-play = { WORD($variant) } spielen
rules-link = Regeln
rules-chess960-summary = Die Grundreihe wird gemischt.
rules-chess960-1 = Die Figuren hinter den Bauern beginnen in einer von 960 Aufstellungen, für beide Seiten in derselben.
rules-chess960-2 = Zum Rochieren ziehst du den König auf seinen Turm. Beide landen dort, wo sie im Schach landen würden.
rules-chess960-3 = Alles andere ist wie im Schach.
rules-antichess-summary = Wer alle Steine verliert, gewinnt.
rules-antichess-1 = Du gewinnst, wenn du keinen Stein oder keinen Zug mehr hast.
rules-antichess-2 = Wenn du schlagen kannst, musst du es tun. Unter mehreren Schlagzügen darfst du wählen.
rules-antichess-3 = Der König ist eine gewöhnliche Figur: Es gibt kein Schach und keine Rochade, und ein Bauer darf zum König werden.
rules-antichess-4 = Dreimal dieselbe Stellung oder fünfzig Züge ohne Schlagen und Bauernzug sind remis. Ebenso eine Partie, in der nur Läufer übrig sind, die sich nie begegnen können.
rules-chaturanga-summary = Der Vorfahr des Schachs, mit Elefanten.
rules-chaturanga-1 = Es gewinnt, wer mattsetzt oder dem Gegner keinen Zug lässt. Ein König, der allein bleibt, spielt weiter.
rules-chaturanga-2 = König, Türme und Springer ziehen wie im Schach. Es gibt keine Rochade.
rules-chaturanga-3 = Dreimal dieselbe Stellung oder siebzig Züge ohne Schlagen und Bauernzug sind remis.
rules-chaturanga-queen = Der Fers, geschrieben Q, zieht ein Feld schräg.
rules-chaturanga-bishop = Der Elefant, geschrieben B, springt genau zwei Felder schräg, über alles hinweg.
rules-chaturanga-pawn = Ein Bauer macht nie einen Doppelschritt und wird auf der letzten Reihe zum Fers.
rules-raumschach-summary = Schach in drei Dimensionen.
rules-raumschach-1 = Die fünf Bretter sind die Ebenen eines Würfels, von A unten bis E oben. Ein Feld heißt nach Ebene, Linie und Reihe, etwa Cc3, ein Zug nach seinen beiden Feldern.
rules-raumschach-2 = Matt gewinnt. Es gibt weder Rochade noch Doppelschritt noch en passant.
rules-raumschach-3 = Remis sind Patt, zwei blanke Könige, dreimal dieselbe Stellung und fünfzig Züge ohne Schlagen und Bauernzug.
rules-raumschach-rook = Ein Turm ändert entweder Ebene, Linie oder Reihe: Er zieht durch die Flächen seines Feldes.
rules-raumschach-bishop = Ein Läufer ändert zwei davon um gleich viel: Er zieht durch die Kanten.
rules-raumschach-unicorn = Ein Einhorn ändert alle drei um gleich viel: Es zieht durch die Ecken.
rules-raumschach-queen = Die Dame zieht wie jede dieser drei Figuren, der König einen Schritt in dieselben Richtungen.
rules-raumschach-knight = Ein Springer springt zwei Felder entlang einer Achse und eines entlang einer anderen.
rules-raumschach-pawn = Ein Bauer zieht eine Reihe vor oder eine Ebene auf den Gegner zu. Von Cc3 aus schlägt ein weißer Bauer auf Cb4, Cd4, Db3, Dd3 und Dc4. Auf der Reihe, auf der der gegnerische König begann, wird er in jede Figur außer dem König umgewandelt.
`,"../../../locale/messages/de/shell.ftl":`### What surrounds every page, and the board.

shell-play = Spielen
shell-learn = Lernen
shell-analysis = Analyse
shell-games = Partien
shell-new-game = Neue Partie
shell-you = Du
shell-settings = Einstellungen
shell-language = Sprache
shell-language-auto = Die des Browsers
shell-model-written = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.
shell-theme = Design
shell-theme-auto = Wie das System
shell-theme-light = Hell
shell-theme-dark = Dunkel
shell-sound = Ton
shell-close = Schließen
shell-cancel = Abbrechen
shell-undo = Rückgängig
shell-back = Zurück
shell-retry = Noch einmal versuchen
shell-loading = Wird geladen…
shell-error = Das hat nicht geklappt
shell-no-such-page = Diese Seite gibt es nicht.
shell-not-sent = Ferz konnte das nicht lesen.
shell-unexpected = Die Seite hat einen Fehler. Lade sie neu: Deine Arbeit ist gespeichert.
shell-connection-lost = Verbinde neu… Läuft „ferz serve“ noch?
shell-connection-locked = Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.

## The board

board-label = Schachbrett. Die Pfeiltasten wechseln das Feld; die Eingabetaste nimmt eine Figur auf und setzt sie ab.
board-cube-label = Fünf Ebenen. Die Pfeiltasten wechseln das Feld, Bild auf und Bild ab die Ebene.
board-cube-legend = A ist der Boden des Würfels, E die Decke. Zeige auf ein Feld, um die darüber und darunter zu sehen.
board-level = Ebene { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
    [neuter] { WORD($colour, form: "neuter") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = In { WORD($piece, form: "a-acc") } umwandeln
board-picked-up = Von { $square } aufgenommen
board-flip = Brett drehen
board-first = Anfang der Partie
board-previous = Voriger Zug
board-next = Nächster Zug
board-last = Letzter Zug
board-moves = Züge
board-type-move = Zug eingeben
`,"../../../locale/messages/de/words.ftl":`### Figuren, Seiten und Varianten, für WORD(). Die Leser werden geduzt.

word-pawn = Bauer
    .the = der Bauer
    .the-acc = den Bauern
    .the-dat = dem Bauern
    .a = ein Bauer
    .a-acc = einen Bauern
    .a-dat = einem Bauern
    .your = dein Bauer
    .your-acc = deinen Bauern
    .your-dat = deinem Bauern
    .no-acc = keinen Bauern
    .plural = Bauern
    .gender = masculine
word-knight = Springer
    .the = der Springer
    .the-acc = den Springer
    .the-dat = dem Springer
    .a = ein Springer
    .a-acc = einen Springer
    .a-dat = einem Springer
    .your = dein Springer
    .your-acc = deinen Springer
    .your-dat = deinem Springer
    .no-acc = keinen Springer
    .plural = Springer
    .gender = masculine
word-bishop = Läufer
    .the = der Läufer
    .the-acc = den Läufer
    .the-dat = dem Läufer
    .a = ein Läufer
    .a-acc = einen Läufer
    .a-dat = einem Läufer
    .your = dein Läufer
    .your-acc = deinen Läufer
    .your-dat = deinem Läufer
    .no-acc = keinen Läufer
    .plural = Läufer
    .gender = masculine
word-rook = Turm
    .the = der Turm
    .the-acc = den Turm
    .the-dat = dem Turm
    .a = ein Turm
    .a-acc = einen Turm
    .a-dat = einem Turm
    .your = dein Turm
    .your-acc = deinen Turm
    .your-dat = deinem Turm
    .no-acc = keinen Turm
    .plural = Türme
    .gender = masculine
word-queen = Dame
    .the = die Dame
    .the-acc = die Dame
    .the-dat = der Dame
    .a = eine Dame
    .a-acc = eine Dame
    .a-dat = einer Dame
    .your = deine Dame
    .your-acc = deine Dame
    .your-dat = deiner Dame
    .no-acc = keine Dame
    .plural = Damen
    .gender = feminine
word-king = König
    .the = der König
    .the-acc = den König
    .the-dat = dem König
    .a = ein König
    .a-acc = einen König
    .a-dat = einem König
    .your = dein König
    .your-acc = deinen König
    .your-dat = deinem König
    .no-acc = keinen König
    .plural = Könige
    .gender = masculine
word-unicorn = Einhorn
    .the = das Einhorn
    .the-acc = das Einhorn
    .the-dat = dem Einhorn
    .a = ein Einhorn
    .a-acc = ein Einhorn
    .a-dat = einem Einhorn
    .your = dein Einhorn
    .your-acc = dein Einhorn
    .your-dat = deinem Einhorn
    .no-acc = kein Einhorn
    .plural = Einhörner
    .gender = neuter
word-elephant = Elefant
    .the = der Elefant
    .the-acc = den Elefanten
    .the-dat = dem Elefanten
    .a = ein Elefant
    .a-acc = einen Elefanten
    .a-dat = einem Elefanten
    .your = dein Elefant
    .your-acc = deinen Elefanten
    .your-dat = deinem Elefanten
    .no-acc = keinen Elefanten
    .plural = Elefanten
    .gender = masculine
word-ferz = Fers
    .the = der Fers
    .the-acc = den Fers
    .the-dat = dem Fers
    .a = ein Fers
    .a-acc = einen Fers
    .a-dat = einem Fers
    .your = dein Fers
    .your-acc = deinen Fers
    .your-dat = deinem Fers
    .no-acc = keinen Fers
    .plural = Ferse
    .gender = masculine
word-white = Weiß
    .masculine = weißer
    .feminine = weiße
    .neuter = weißes
word-black = Schwarz
    .masculine = schwarzer
    .feminine = schwarze
    .neuter = schwarzes

word-chess = Schach
word-chess960 = Chess960
word-antichess = Räuberschach
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } auf { $square }
`,"../../../locale/messages/en/analysis.ftl":`### The analysis board.

analysis-untitled = Unnamed board
analysis-empty = Move the pieces, or paste or drop a FEN or a PGN.
analysis-boards = Boards
analysis-new = New
analysis-new-board = New board
analysis-open = Open
analysis-save = Save
analysis-edit = Edit
analysis-play = Play from here
analysis-done = Done
analysis-redo = Redo
analysis-notes = Notes
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-before = Comment before { $move }
analysis-comment-start = Comment on the start
analysis-promote = Promote variation
analysis-main-line = Main line
analysis-make-main-line = Make main line
analysis-delete = Delete
analysis-delete-from-here = Delete from here
analysis-deleted =
    { $count ->
        [one] Deleted { $count } move.
       *[other] Deleted { $count } moves.
    }
analysis-previous-kept = Your other analysis is kept under Boards.
analysis-changed = This board has changed elsewhere, and now shows that. Look, and try again.
analysis-played = This game stays as it was played. You can change its moves on a copy.
analysis-twin = Your games already have this very game.
analysis-too-large = That is more than a game can hold, so nothing was changed.
analysis-full = A board holds at most { $most } moves, variations included.
analysis-unkept = This board lasts only until Ferz stops, so download what you need. { $why }
analysis-no-board = This board is not here. If it was deleted, look under Boards.
analysis-no-boards = Every board that you work on is kept here.
analysis-find-board = Find a board
analysis-board-open = Open now
analysis-board-stored = In your games
analysis-board-deleted = The board was deleted.
analysis-open-title = Open a position or a game
analysis-paste = Paste a FEN or a PGN
analysis-choose-file = Choose a file…
analysis-which-game = Which game?
analysis-first-games = These are the first { $shown } of { $total }. To see them all, import the file under Games.
analysis-save-title = Save or share
analysis-kept-as-board = Every change is kept under Boards. Among your games, it would be found by searches and counted by the explorer.
analysis-kept-as-game = This is one of your games. Every change is saved to it.
analysis-store = Save to my games
analysis-make-copy = Make a copy
analysis-copy-fen = Copy FEN
analysis-copy-pgn = Copy PGN
analysis-download = Download
analysis-details = Name and details

## Tags

tag-event = Name or event
tag-white = White
tag-black = Black
tag-whiteelo = White’s rating
tag-blackelo = Black’s rating
tag-date = Date
tag-site = Place
tag-round = Round
tag-result = Result
tag-no-result = None
tag-too-long = A name can have at most { $most } letters.
tag-bad-date = Write the date with its year first, as in 2024.12.31. The year alone will do.
tag-bad-rating = A rating is a whole number, such as 1500.
tag-result-forced = The game ends on the board, which decides its result.

## The engine and the explorer

engine-switch = Engine
engine-threat = Threat
engine-lines = Lines
engine-line-count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
engine-every-move = Every move
engine-thinking = Thinking…
engine-over = The game is over.
engine-depth = Depth { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = remembered
engine-deeper = Go deeper
engine-threat-is-check = In check, the threat is the check itself.
engine-not-kept = these lines cannot be saved
explorer-title = Explorer
explorer-none = None of your stored games goes on from here.
explorer-list = List these games
explorer-results = Won by White: { $white }. Drawn: { $draws }. Won by Black: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Good move
glyph-2 = Mistake
glyph-3 = Brilliant move
glyph-4 = Blunder
glyph-5 = Interesting move
glyph-6 = Dubious move
glyph-7 = Only move
glyph-22 = Zugzwang
glyph-10 = Equal position
glyph-13 = Unclear position
glyph-14 = White is slightly better
glyph-15 = Black is slightly better
glyph-16 = White is better
glyph-17 = Black is better
glyph-18 = White is winning
glyph-19 = Black is winning
glyph-146 = Novelty
glyph-32 = Lead in development
glyph-36 = Initiative
glyph-40 = Attack
glyph-132 = Counterplay
glyph-138 = Time trouble
glyph-44 = With compensation
glyph-140 = With the idea
`,"../../../locale/messages/en/coach.ftl":`### The coach’s warnings.

coach-loses-by-force = That loses by force, starting { $line }.
coach-had-win = You had a forced win. Look again!
coach-had-mate-at-once = You could have given checkmate. Look again!
coach-had-mate = You had a checkmate in { $count } moves.
coach-allows-mate-at-once = That allows checkmate at once: { $line }.
coach-allows-mate = That allows checkmate in { $count }, starting { $line }.
coach-can-be-taken = { CAPITAL(WORD($piece, form: "your")) } on { $square } can be taken by { WORD($attacker, form: "the") } on { $from }.
coach-had-material = You could have won material there.
coach-had-better = You had a much better move.
`,"../../../locale/messages/en/editor.ftl":`### The position editor, and what can be wrong with a position.

editor-title = Position editor
editor-help = Drag a piece onto the board, or choose one and tap squares. Drag one off the board to remove it.
editor-hand = Move pieces
editor-remove = Remove pieces
editor-analyse = Analyse
editor-find = Find games
editor-turn = Side to move
editor-en-passant = En passant
editor-castling = Castling
editor-start = Start position
editor-empty = Empty
editor-impossible = No game can reach this. { $why }

## Positions

position-no-king = { WORD($side) } has no king.
position-many-kings = { WORD($side) } has more than one king.
position-many-pieces = { WORD($side) } has more than 16 pieces.
position-kings-touch = The kings cannot stand next to each other.
position-pawn-on-edge = A pawn cannot stand on { $square }, on the first or the last rank.
position-opponent-in-check = { WORD($side) } is in check, but it is the other side’s move.
position-castling = Castling with a rook on { $square } is not possible here.
position-en-passant = No pawn can just have passed { $square }.
position-invalid = The rules do not allow this position.
position-many-pawns = { WORD($side) } has { $count } pawns, and starts with only 8.
position-many-promoted = { WORD($side) } has more extra pieces than its missing pawns could have become.
position-pawn-files = { WORD($side) }’s pawns need more captures to reach their files than the other side has lost pieces.
position-many-checks = { WORD($side) } is in check from { $count } pieces, and one move can give check with only two.
position-impossible-check = No move can have given { WORD($side) } this check.

## FEN

fen-character = The FEN has “{ $letter }”, which is no piece.
fen-rank-length = Rank { $rank } of the FEN does not have 8 squares.
fen-rank-count = The FEN does not have 8 ranks.
fen-turn = In a FEN, the side to move is w or b.
fen-castling = In a FEN, the castling rights are letters of KQkq, files, or a dash.
fen-en-passant = In a FEN, en passant is a square or a dash.
fen-counter = A FEN ends with two numbers from 0 to 65535.
fen-extra = The FEN has more than six parts.
`,"../../../locale/messages/en/errors.ftl":`## The store

error-no-game = There is no game { $id }.
error-disk-full = The disk is full. All that was saved before is safe. Make some room, and try again.
error-store-damaged = The file with your games is damaged, and has been left as it is. Restore a copy, or save what can be read with "ferz games export".
error-store-foreign = Another program's file is where Ferz keeps your games, and has been left as it is. "ferz games list" says which file to move.
error-store-newer = A newer Ferz has saved your games. Upgrade Ferz to open them.
error-store-busy = Another program is using your games. Try again in a moment.
error-store-unreachable = Ferz cannot read or write the file with your games. Its folder may be read-only, or the disk full.
error-game-lost = Game { $id } is on a damaged part of the file, and cannot be read.
error-game-changed = Game { $id } has been changed or deleted elsewhere.
error-game-not-played = Game { $id } was imported, not played here. Open it from Games.
error-game-not-chess = Game { $id } is { WORD($variant) }, and only chess and Chess960 can be used here.
error-game-unplayable = Game { $id } has a position or rules that Ferz cannot play. It is kept, and can be exported.

## The server

error-no-page = There is no such page.
error-not-understood = Ferz did not understand that. Check the address, or reload the page.
error-unexpected = Something went wrong. The window in which Ferz was started has the details.
error-too-large = That is over { $megabytes } MB. Use "ferz games import" for large files.
error-too-large-unpacked = That is over { $megabytes } MB unpacked. Use "ferz games import" for large files.
error-too-much = That is more than Ferz takes at once.
error-too-many-tabs = Ferz is already thinking in too many tabs. Close one, and try again.
error-crashed = The search crashed; please report the position. Your games are saved.

## Who may come in

error-other-host = Ferz answers only at http://127.0.0.1:{ $port } and http://localhost:{ $port }.
error-other-site = Ferz answers only its own page.
error-private = This Ferz is private. Open the whole address that "ferz serve" printed.
error-locked-title = This Ferz is private
error-locked-yours = If you started it, open the whole address that { $command } printed, with its { $secret }. This browser then remembers it in a cookie, and your bookmarks work.
error-locked-theirs = If somebody else did, run { $command } yourself to get your own.
`,"../../../locale/messages/en/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Draw by stalemate: no legal move, and no check
    [insufficient_material] Draw: neither side has the pieces to win
    [dead_position] Draw: neither side can ever give checkmate
    [resignation] Draw: one side resigned, but the other could never have won
    [fifty_moves] Draw: fifty moves without a capture or a pawn move
    [seventy_five_moves] Draw: seventy-five moves without a capture or a pawn move
    [threefold_repetition] Draw: the same position three times
    [fivefold_repetition] Draw: the same position five times
    [seventy_moves] Draw: seventy moves without a capture or a pawn move
    [agreement] Draw by agreement
    [time] Draw: time ran out, but the other side could never have won
    [adjudication] Draw by adjudication
   *[other] Draw
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] wins by checkmate
    [stalemate] wins by stalemate
    [all_pieces_lost] wins by losing every piece
    [resignation] wins: { WORD($loser) } resigned
    [time] wins: { WORD($loser) } ran out of time
    [forfeit] wins: { WORD($loser) } broke a rule
    [abandoned] wins: { WORD($loser) } left the game
    [adjudication] wins by adjudication
   *[other] wins
}

## Why a command did nothing

refusal-game-over = The game is over.
refusal-not-your-turn = It is not your move yet.
refusal-coach-is-waiting = First answer the coach: take the move back, or keep it.
refusal-no-warning = The coach has not warned of anything.
refusal-nothing-to-undo = There is no move to take back.
refusal-nothing-to-redo = There is no move to play again.
refusal-not-thinking = Ferz is not thinking: it is your move.
refusal-no-offer = No draw has been offered.
refusal-no-claim = To claim a draw you need the same position three times, or fifty moves with no capture or pawn move.
refusal-which-side = Which of you does that?
refusal-not-your-side = Ferz plays that side.
refusal-overtaken = The game had already moved on. Look again.

## News

play-declined = Ferz declines the draw, and would like to play on.
play-changed-elsewhere = This game was changed elsewhere, so it goes on here as game { $id }.
play-branched = Game { $id } is kept with its result. This is a new game.
play-crash-move = Ferz had to move without thinking: { $cause }.
play-crash-coach = The coach could not check that move: { $cause }.
play-crash-offer = Ferz could not weigh your offer, and plays on: { $cause }.
play-crash-hint = There is no hint: { $cause }.
play-crash-evaluation = There is no evaluation: { $cause }.
`,"../../../locale/messages/en/games.ftl":`### The stored games, and reading files of games.

games-import = Import PGN…
games-export = Export PGN
games-importing = Importing…
games-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
games-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
games-bad =
    { $count ->
        [one] { $count } was left out.
       *[other] { $count } were left out.
    }
games-by-player = Player
games-by-opening = Opening
games-by-fen = Position (FEN)
games-set-up = Set up a position
games-order = Order
games-order-date = Newest first
games-order-added = Last added first
games-none = Every game that you play is kept here. You can also drop a PGN file on this page.
games-no-match = No game matches.
games-similar = Did you mean:
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
games-range = { $first }–{ $last } of { $total }
games-newer = Newer
games-older = Older
games-untitled = Unnamed game
games-resume = Resume
games-review = Review
games-delete = Delete { $title }
games-deleted = Deleted { $title }.
games-only-chess = The analysis board and the review are for chess and Chess960.
trash-title = Recently deleted ({ $count })
trash-kept = What you delete stays here for 30 days.
trash-restore = Restore
trash-empty = Delete for good
trash-empty-question = Delete all of these for good? That cannot be undone.

## What was wrong with a file

read-in-game = Game { $game }, line { $line }: { $problem }
read-at-line = Line { $line }: { $problem }
read-nothing = There is no FEN or PGN in that.
read-no-games = There are no games in that.
read-broken-file = The file is damaged, or is not text, and cannot be read any further.
read-encoding = The file is not in UTF-8, so names may look wrong. If they do, save it as UTF-8 and try again.
read-no-start = The game has no position to start from.
read-unreadable = “{ $text }” cannot be read.
read-large-game = The game is too large.
read-variant = The game is of the variant “{ $name }”, which the analysis board cannot show. You can import it under Games.
read-skipped =
    { $count ->
        [one] Skipped { $count } line of text outside the games.
       *[other] Skipped { $count } lines of text outside the games.
    }
read-repeated-tag = The tag { $name } is there twice. The first is kept as a comment.
read-mended = The position was mended. { $why }
read-move-number = Move { $expected } is numbered { $found }, so moves may be missing.
read-no-result = The moves end without a result, so the game may be cut short.
read-two-results = The result is given as { $tag } and as { $moves }. The first is kept.
read-damaged = “{ $text }” cannot be played or read, and is kept as a comment.
read-language = The piece letters were read as those of a language other than English.
read-impossible-result = The result { $result } does not fit the last position.
read-unchecked = Ferz cannot play through this game, and keeps it as it was written.
`,"../../../locale/messages/en/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } on { $square }
       *[theirs] { WORD($other, form: "the") } on { $square }
    }
illegal-empty-square = There is no piece on { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } on { $square } is { WORD($owner) }'s, and it is { WORD($mover) }'s move.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } is already on { $square }.
illegal-own-piece = You cannot capture your own { WORD($other) } on { $square }.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } cannot jump: { illegal-blocker } is in the way.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } on { $square } cannot jump, and something is in the way.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] A knight moves in an L: two squares one way, then one to the side.
        [bishop] A bishop moves only along diagonals.
        [rook] A rook moves only in straight lines: up, down or sideways.
        [queen] A queen moves only in straight lines or along diagonals.
        [elephant] An elephant leaps exactly two squares diagonally.
        [ferz] The ferz steps one square diagonally.
        [pawn] A pawn steps one square forward, never two, and captures diagonally.
       *[king] A king moves only one square at a time.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] A pawn steps one rank forward or one level towards the enemy, and captures one step diagonally that way.
        [knight] A knight leaps two cells along one axis and one along another.
        [bishop] A bishop changes two of level, file and rank, by the same amount.
        [rook] A rook changes just one of level, file and rank.
        [queen] A queen moves as a rook, a bishop or a unicorn.
        [unicorn] A unicorn changes level, file and rank all at once, by the same amount.
       *[king] A king takes one step in any direction.
    }
illegal-pawn-backwards = A pawn never moves backwards.
illegal-pawn-sideways = A pawn never moves sideways.
illegal-pawn-double-step = A pawn may move two squares only from its starting square.
illegal-pawn-too-far = That is too far. A pawn moves one square forward, or two from its starting square.
illegal-pawn-blocked =
    Your pawn is blocked by { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}A pawn captures only diagonally.
    }
illegal-en-passant = En passant is allowed only at once, after that pawn has moved two squares.
illegal-pawn-no-capture = A pawn moves diagonally only to capture, and there is nothing on { $square }.
illegal-pawn-astray = A pawn moves straight forward, and captures one square diagonally forward.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] a queen, rook, bishop, knight or king
        [raumschach] a queen, rook, bishop, knight or unicorn
        [chaturanga] a ferz
       *[chess] a queen, rook, bishop or knight
    }
illegal-promotion-needed = Say what the pawn becomes: { illegal-promotions }, as in { $example }.
illegal-promotion-choice = A pawn can become only { illegal-promotions }.
illegal-promotion-early = Only a pawn that reaches the last rank is promoted.

## The king

illegal-kings-touch = Two kings may never stand next to each other.
illegal-protected = That would put your king in check: { WORD($enemy, form: "the") } on { $from } protects { WORD($other, form: "the") } on { $square }.
illegal-into-check = That would put your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-double-check = That would leave your king in check: in a double check, the king itself must move.
illegal-still-in-check = That would leave your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-pinned = That would leave your king in check: { WORD($piece, form: "your") } is pinned by { WORD($enemy, form: "the") } on { $from }.
illegal-in-check = That would leave your king in check.

## Castling

illegal-castling-rook-moved = You cannot castle on that side: the rook has moved or gone.
illegal-castling-no-right = You cannot castle: your king has moved, or both rooks have moved or gone.
illegal-castling-blocked = You cannot castle yet: { illegal-blocker } is in the way.
illegal-castling-in-check = You cannot castle while your king is in check.
illegal-castling-into-check = You cannot castle into check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-through-check = You cannot castle through check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-in-variant = There is no castling in { WORD($variant) }.
illegal-must-capture = You must capture when you can: { WORD($piece, form: "your") } on { $square } has { $example }.

## Typed moves

illegal-unreadable = That is not a move. Write one like { $example }, Nf3 or g1f3.
illegal-unreadable-in-space = That is not a move. Name both cells, as in Bc2 Cc2.
illegal-ambiguous = More than one { WORD($piece) } can go to { $square }: write { $others } or { $last }.
illegal-none-reaches = No { WORD($piece) } of yours can reach { $square }. { $rule }
illegal-none-on-file = You have no { WORD($piece) } on the { $file }-file.
illegal-none-there = You have no { WORD($piece) } there.
illegal-none = You have no { WORD($piece) }.
illegal-none-for-square = You have no { WORD($piece) } that could go to { $square }.
`,"../../../locale/messages/en/learn.ftl":`## The page

learn-title = Learn
learn-heading = Learn chess by playing
learn-stars =
    { $solved } of { $total } { $total ->
        [one] star
       *[other] stars
    }
learn-begin = Start: { $lesson }
learn-continue = Continue: { $lesson }
learn-other-games = Other games
learn-all-lessons = All lessons
learn-tasks = Tasks
learn-task = Task { $number }
learn-task-solved = Task { $number }, solved
learn-stars-at = Stars: { $squares }.
learn-hint = Hint
learn-again = Try again
learn-take-back = Take back
learn-next = Next
learn-next-lesson = Next: { $lesson }
learn-first-game = Play your first game
learn-no-lesson = There is no such lesson.
learn-unsaved = Your stars cannot be kept. { $why }

## Hints and refusals

learn-hint-move = Move { WORD($piece, form: "your") } from { $from } to { $to }.
learn-hint-promotion = Move your pawn from { $from } to { $to }, and make it { WORD($piece, form: "a") }.
learn-other-piece = In this lesson, move { WORD($piece, form: "your") }.
learn-over = This try is over.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Black has moved { WORD($piece, form: "the") } from { $from } to { $to }.
learn-well-done = Well done!
learn-enough = That is enough moves. Try again from the start.
learn-pawn-past = A pawn can never go back, so now it cannot get them all.
learn-no-capture = That move takes nothing.
learn-check = Check!
learn-no-check = That does not attack the king.
learn-escaped = You are out of check. Well done!
learn-mated = That is allowed, but then Black gives checkmate.
learn-checkmate = Checkmate! Well done.
learn-way-out = That is check, but Black has a way out.
learn-mate-needs-check = That is not check, so it cannot be checkmate.
learn-stalemated = Stalemate: Black is not in check but has no move, so it is only a draw.
learn-castled = Castled. Well done!
learn-not-castled = That is not castling. Move the king two squares towards a rook.
learn-promoted = Promoted. Well done!
learn-promoted-weakly = Promoted! But a king and { WORD($piece, form: "a") } alone cannot mate. In a game, take a queen here.
learn-not-promoted = No pawn was promoted. Move the pawn to the last row.
learn-en-passant = That is en passant!
learn-not-en-passant = That is not en passant. Move your pawn diagonally, to the square that the black pawn skipped.
learn-stalemate = Stalemate: a draw.
learn-can-move = Black can still move.
learn-drawn = A draw. Well done!
learn-not-drawn = The game is not over yet, since Black still has a pawn.
learn-repeated = The same position three times: a draw. Saved!
learn-free-move = That is not check, so Black gets a free move, and is winning. Check on every move.
learn-piece-taken = Black takes { WORD($piece, form: "your") }. Keep your pieces protected, or out of reach.
learn-piece-doomed = Now you cannot mate and keep all your pieces.
learn-in-circles = The same position has come up three times, so Black claims a draw.
learn-too-slow = That is too slow: Black can now hold out until the fifty moves are up, which is a draw.
learn-no-hint = No move saves this try. Take a move back, or start again.
`,"../../../locale/messages/en/lessons.ftl":`## Sections

lesson-section-pieces = How the pieces move
lesson-section-king = Check and mate
lesson-section-rules = Special rules
lesson-section-mates = Your first mates

## How the pieces move

lesson-rook = The rook
lesson-rook-summary = It moves in straight lines
lesson-rook-1 = The rook moves in straight lines, as far as it likes. Click or tap the rook, then the star.
lesson-rook-2 = It goes up, down, left or right. Collect all the stars.
lesson-rook-3 = It cannot jump over a piece. It captures an enemy piece by landing on it. Capture both black pieces.
lesson-bishop = The bishop
lesson-bishop-summary = It moves diagonally
lesson-bishop-1 = The bishop moves diagonally, as far as it likes. Go to the star.
lesson-bishop-2 = A bishop stays on one colour for ever, so you need both of yours to collect these stars.
lesson-bishop-3 = Like the rook, it cannot jump. Capture both black pieces.
lesson-queen = The queen
lesson-queen-summary = A rook and a bishop in one
lesson-queen-1 = The queen is the strongest piece. She moves straight or diagonally. Collect the stars.
lesson-queen-2 = Capture all the black pieces.
lesson-king = The king
lesson-king-summary = One step at a time
lesson-king-1 = The king moves one square in any direction. Collect the stars.
lesson-king-2 = The king may never step where it could be captured. Take the knight that is not protected.
lesson-knight = The knight
lesson-knight-summary = It jumps in an L
lesson-knight-1 = The knight moves in an L: two squares one way, then one to the side. Collect the stars.
lesson-knight-2 = It is the only piece that jumps over others. Collect the stars.
lesson-knight-3 = It captures only on the square where it lands. Capture all the black pieces.
lesson-pawn = The pawn
lesson-pawn-summary = Forward, and never back
lesson-pawn-1 = A pawn moves one square forward. On its first move it may go two. Go to the star.
lesson-pawn-2 = A pawn captures one square diagonally forward, never straight ahead. Capture all the black pawns.

## Check and mate

lesson-check = Check
lesson-check-summary = Attack the king, and save your own
lesson-check-1 = An attack on the king is called check. Give check with your rook.
lesson-check-2 = You are in check, and must get out at once. There are three ways. The first: move your king.
lesson-check-3 = The second way: put a piece in between. Choose a square where your king protects it.
lesson-check-4 = The third way: capture the piece that gives check.
lesson-checkmate = Checkmate
lesson-checkmate-summary = How a game is won
lesson-checkmate-1 = A check with no way out is checkmate, and wins the game. This king is shut in by its own pawns. Mate it.
lesson-checkmate-2 = A king cannot capture a piece that is protected. Mate with your queen.
lesson-checkmate-3 = Your queen and bishop aim at the same square. Mate in one move.
lesson-checkmate-4 = Even a knight can mate, if the king has no room.

## Special rules

lesson-castling = Castling
lesson-castling-summary = The king and a rook move together
lesson-castling-1 = Castling gives your king shelter. Move the king two squares towards the rook, which hops over it.
lesson-castling-2 = Neither piece may have moved before, and the squares between them must be empty. Castle.
lesson-castling-3 = The king cannot castle out of check, into it, or across an attacked square. Castle on the side where you may.
lesson-promotion = Promotion
lesson-promotion-summary = A pawn becomes a queen
lesson-promotion-1 = A pawn that reaches the far side becomes a queen, rook, bishop or knight. Promote yours.
lesson-promotion-2 = A queen is nearly always best, but not here. Promote to the piece that gives checkmate.
lesson-en-passant = En passant
lesson-en-passant-summary = Capturing a pawn in passing
lesson-en-passant-1 = Black's pawn has just moved two squares, and landed beside yours. You may capture it as if it had moved only one. Do so.
lesson-en-passant-2 = You may do it only on the very next move. Capture the pawn that has just moved.
lesson-draws = Draws
lesson-draws-summary = When nobody wins
lesson-draws-1 = A player who is not in check, but has no legal move, is stalemated: a draw. Beware of it when you are winning! Stalemate Black.
lesson-draws-2 = A king with just one knight or bishop can never mate a bare king, so that is a draw. End this game in a draw with one move.
lesson-draws-3 = When the same position comes up three times, a draw can be claimed. Black has a rook more: save yourself by checking again and again.
lesson-draws-4 = After fifty moves each with no capture and no pawn move, a draw can be claimed too. Players may also agree to one. This is the fiftieth: make any move.

## Your first mates

lesson-two-rooks = Two rooks
lesson-two-rooks-summary = Climb like a ladder
lesson-two-rooks-1 = One rook guards a row, and the other gives check on the last. Mate in one move.
lesson-two-rooks-2 = Check with each rook in turn to push the king to the edge. If it comes near a rook, move that rook far away along its row.
lesson-king-and-queen = King and queen
lesson-king-and-queen-summary = Shrink the box
lesson-king-and-queen-1 = The queen cannot mate alone. She has shut the king in: bring your own king close, then mate. Beware of stalemate.
lesson-king-and-queen-2 = Keep your queen a knight's jump from the king to drive it to the edge. There, leave it two squares, or it may be stalemate. Bring your king, and mate.
lesson-king-and-rook = King and rook
lesson-king-and-rook-summary = The king has to help
lesson-king-and-rook-1 = When the kings face each other, a rook's check along the edge is mate.
lesson-king-and-rook-2 = Check from the side when the kings face each other, and Black must step back. When they do not, follow with your king or make a waiting move with the rook.
`,"../../../locale/messages/en/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Unfinished game
setup-resume = Resume
setup-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
setup-variant = Variant
setup-play-as = Play as
setup-either = Either
setup-two-people = Two people
setup-level = Level
setup-level-is = Level: { $level }
setup-level-random = random moves
setup-level-first = first games
setup-level-beginner = beginner
setup-level-casual = casual player
setup-level-club = club player
setup-level-strong = strong club player
setup-level-master = master
setup-level-beyond = beyond most masters
setup-level-full = full strength
setup-clock = Clock: minutes + seconds a move
setup-no-clock = None
setup-own-clock = Another clock
setup-coach = Coach: warn me of blunders
setup-evaluation = Show who is ahead
setup-more = More options
setup-start = Start from a FEN or a PGN
setup-name = Your name
setup-white-name = White’s name
setup-black-name = Black’s name
setup-odds = Odds
setup-odds-none = No odds
setup-odds-pawn = White gives a pawn
setup-odds-pawn-and-move = Black gives a pawn
setup-odds-knight = White gives a knight
setup-odds-rook = White gives a rook
setup-odds-queen = White gives the queen
setup-draws = Ferz and draws
setup-draws-best = Plays the best move
setup-draws-avoid = Avoids draws
setup-draws-seek = Plays for a draw
setup-paced = Ferz takes its time, as a person would
setup-ponder = At full strength, Ferz thinks on my time
setup-play = Play
setup-new-to-chess = New to chess?
setup-learn-first = Learn the moves first.
setup-bad-clock = Write a clock as 15+10, for 15 minutes and 10 seconds a move; as 40/90, for 40 moves in 90 minutes; or as 30s, for 30 seconds.
setup-already-over = There is nothing left to play. { $ending }.
setup-null-move = A side passes in that game, so it cannot be played on.
setup-other-variant = The start is of another variant: { WORD($start) }, and not { WORD($chosen) }.
setup-odds-with-start = Odds have a start of their own. Choose the odds or your position, not both.
setup-fen-cube = A FEN of Raumschach has five levels of five ranks of five cells, with a vertical bar between levels.
setup-fen-kings = { WORD($colour) } must have exactly one king.
setup-fen-check = { WORD($colour) } is in check, but is not to move.
setup-fen-no-pieces = { WORD($colour) } has no piece, but is not to move.
setup-fen-pawn = A pawn cannot stand on { $square }.

## A game

play-clock = { WORD($colour) }’s clock
play-captures = Has won: { $pieces }
play-depth = depth { $depth }
play-your-move = Your move.
play-to-move = { WORD($colour) } to move.
play-check = Check! { $turn }
play-thinking = Ferz is thinking…
play-coach-looks = The coach is looking…
play-hint-is = Hint: { $san }
play-earlier = You are looking at an earlier move.
play-back-to-game = Back to the game
play-disconnected = The game waits until Ferz is back.
play-unsaved = This game is not being saved. { $cause }
play-reopened = The finished game is kept. A move now begins a new one.
play-are-you-sure = Are you sure?
play-take-it-back = Take it back
play-keep-move = Keep my move
play-ferz-offers = Ferz offers a draw.
play-offers = { WORD($colour) } offers a draw.
play-accept = Accept
play-decline = Decline
play-may-claim = You may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-may-claim-with = With { $san }, you may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-claim = Claim the draw
play-you-win = You win!
play-ferz-wins = Ferz wins.
play-review = Review
play-analyse = Analyse
play-again = Play again
play-take-back = Take back
play-redo = Redo
play-hint = Hint
play-move-now = Move now
play-draw = Draw
play-resign = Resign
play-resign-question = Resign this game?
play-who-resigns = Who resigns?
play-who-offers = Who offers a draw?
play-coach = Coach
play-evaluation = Evaluation
`,"../../../locale/messages/en/reasons.ftl":`### Why a move is good or bad. Each claim is checked by benchmarks/reasons.py, which must learn any new one.
### $line is one or more moves with their numbers. $stance is allows, misses or finds.

## Parts of sentences

# $case is subject or object.
reason-piece = { WORD($piece, form: "the") } on { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } and { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, starting with { $line }.
reason-stance =
    { $stance ->
       *[allows] Allows
        [misses] Misses
        [finds] Finds
    } { $what }

## Evaluations

reason-level = the game is level ({ $score })
reason-lead =
    { WORD($side) } is { $degree ->
       *[slight] slightly better
        [clear] clearly better
        [winning] winning
    } ({ $score })
reason-forced-mate = { WORD($side) } has a forced mate
reason-with = With { $line }, { $standing }.
reason-now = Now { $standing }.
reason-best = { $line } was best.

## Mates and draws

reason-mate = mate in { $count }
reason-back-rank-mate = a back-rank mate in { $count }
reason-draw =
    Allows a draw by { $rule ->
        [stalemate] stalemate
        [repetition] repetition
        [fifty] the fifty-move rule
       *[dead] a position in which nobody can mate
    }
reason-stalemate = Stalemate: { WORD($side) } is not in check and has no legal move.

## Tactics

reason-motif =
    { $tactic ->
        [fork] a fork
        [pin] a pin
        [skewer] a skewer
        [discovered_attack] a discovered attack
        [double_check] a double check
        [removed_defender] the removal of a defender
       *[promotion] a promotion
    }
reason-trap =
    { $stance ->
       *[allows] Lets a piece be trapped
        [misses] Misses a way to trap a piece
        [finds] Finds a way to trap a piece
    }
reason-material =
    { $stance ->
       *[allows] Loses material
        [misses] Misses a win of material
        [finds] Finds a win of material
    }
reason-fork = after { $line }, { $attacker } attacks { $targets }
reason-pin = after { $line }, { $pinned } is pinned to { $behind }
reason-pinned-guard = after { $line }, { $pinned } is pinned to { $behind } and cannot take on { $square }
reason-skewer = after { $line }, { $attacker } attacks { $front }, with { $behind } behind it
reason-discovery = after { $line }, { $attacker } has an open line to { $target }
reason-double-check = after { $line }, { $checkers } both give check
reason-trapped = after { $line }, { $piece } is attacked and has no safe square
reason-takes-guard = { $line } takes a defender of { $guarded }
reason-threatens = { $line } threatens { $mate }
reason-attacks = { $line } attacks { $targets }
reason-attacks-shield = { $line } attacks { $front }, which shields { $behind }
reason-deflects = { $line } draws { $guard } away from guarding { $guarded }
reason-free =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } is undefended.
reason-takeable =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } can be taken at a profit.
reason-hangs = Hangs { $piece }, which nothing defends.
reason-undefended = Leaves { $piece } undefended.
reason-cheaper = Leaves { $piece } to be taken by { $attacker }.
reason-outnumbered = Leaves { $piece } without enough defenders.
reason-bad-trade = A bad trade on { $square }.
reason-no-recapture = Does not take back: { $line } captures { $piece }.

## What is won. $mood is "would" for a line that was not played.

reason-one =
    { $piece ->
        [queen] the queen
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] two
        [3] three
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } for { $given }
reason-some-material = material
reason-wins =
    { WORD($side) } { $mood ->
        [would] would win
       *[does] wins
    } { $won } with { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn with { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn at the cost of { $given } with { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] would promote a pawn and win
       *[does] promotes a pawn and wins
    } { $won } with { $line }.
reason-counting = That counts what was just taken.
reason-anyway = { WORD($side) } gets this after { $line } too, but gains less in all.

## Quiet faults

reason-threat = Overlooks the threat of { $line }.
reason-better-plan = Misses a stronger plan
reason-king-attack = Allows an attack on the king
reason-is-besieged = after { $line }, { $count } pieces, the queen among them, aim at the squares around { $piece }
reason-weak-king = Weakens the king
reason-is-bare = after { $line }, { $piece } has no pawn close by on the { $file }-file
reason-checks = Exposes the king to checks
reason-no-castling = Loses the right to castle
reason-passed-pawn = Allows a passed pawn
reason-is-passed = after { $line }, no pawn can stop { $piece }
reason-runner = Lets a passed pawn run
reason-is-far =
    after { $line }, { $piece } is { $count ->
        [one] one step
       *[other] { $count } steps
    } from promotion
reason-weak-pawn = Weakens the pawns
reason-is-doubled = after { $line }, { $piece } is doubled
reason-is-isolated = after { $line }, { $piece } is isolated
reason-into-pin = Allows a pin
reason-passive = Leaves a piece passive
reason-is-shut-in = after { $line }, { $piece } has at most one safe square to go to
reason-tempo = Lets a piece be driven away
reason-invasion = Lets the opponent in
reason-has-entered = after { $line }, { $piece } stands in the enemy camp
reason-outpost = Gives up a strong square
reason-is-outpost = after { $line }, no pawn can drive away { $piece }
reason-bishop-pair = Gives up the bishop pair
reason-has-pair = after { $line }, only { WORD($side) } has two bishops
reason-pawn-ending = Goes into a pawn ending
reason-queen-trade = Lets the queens come off

## Praise

reason-sacrifice = Gives up { $piece }: after { $line }, { $standing }.
reason-mating-sacrifice = Gives up { $piece }, and taking it allows mate: { $line }.
reason-only-move = The only good move: after the next best, { $line }, { $standing }.
`,"../../../locale/messages/en/review.ftl":`### A reviewed game, its puzzles, and the offline reports.

review-working = Reviewing the game…
review-stopped = The review was stopped.
review-nothing = There is no game to review yet.
review-no-moves = This game has no moves.
review-help = Step with the arrows, or pick a move or a point on the graph.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = accuracy
review-graph = White’s winning chances through the game
review-phase =
    { $phase ->
        [opening] Opening
        [middlegame] Middlegame
       *[endgame] Endgame
    }
review-remarks = The verdict
review-count-brilliant =
    { $count } { $count ->
        [one] brilliant move
       *[other] brilliant moves
    }
review-count-great =
    { $count } { $count ->
        [one] great move
       *[other] great moves
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-count-mistake =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
review-count-blunder =
    { $count } { $count ->
        [one] blunder
       *[other] blunders
    }
review-is-book = { $move } is a book move
review-is-forced = { $move } is forced
review-is-brilliant = { $move } is brilliant
review-is-great = { $move } is a great move
review-is-best = { $move } is best
review-is-good = { $move } is good
review-is-inaccuracy = { $move } is an inaccuracy
review-is-mistake = { $move } is a mistake
review-is-blunder = { $move } is a blunder
review-was-best = { $move } was best ({ $score }).
review-cost =
    { $move } costs { $count } { $count ->
        [one] point
       *[other] points
    } of winning chance.
review-line-why = Why
review-line-better = Best
review-next-fault = Next fault
review-practise = Puzzles for { WORD($side) }
review-analyse = Analyse
review-download = Download

## Puzzles

puzzle-title = Learn from your mistakes
puzzle-working = Making puzzles…
puzzle-none = This game gives no puzzle: at none of the mistakes would a better move have clearly won or saved it.
puzzle-back = Back to the review
puzzle-goal-win = { WORD($side) } to move and win
puzzle-goal-save = { WORD($side) } to move and save the game
puzzle-task = The game went { $move } – find a better move.
puzzle-best = { $move } is the best move
puzzle-as-good = { $move } is good too
puzzle-wrong = { $move } is not it. Try again.
puzzle-same = { $move } is the move of the game. Try again.
puzzle-illegal = That is not a legal move here, or it could mean more than one.
puzzle-hint = Hint
puzzle-hint-given = Move the piece on { $square }.
puzzle-solution = Solution
puzzle-next = Next
puzzle-game = See it in the game
puzzle-game-against = See it in the game against { $name }
puzzle-number = Puzzle { $number } of { $total }
puzzle-solved = { $count } solved
puzzle-all-solved = all solved!
puzzle-outcome =
    Puzzle { $number }: { $outcome ->
        [solved] solved
        [helped] solved with help
        [shown] solution seen
        [tried] begun
       *[new] new
    }

## Reports

report-credit = Reviewed by { $engine }. The board is chessground, with pieces by Colin M. L. Burnett, under the GPL.
report-all-games = All games
report-games = Reviewed games
report-habits-of = Habits and puzzles of { $name }
report-game = Game
report-game-count = Games
report-players = White and Black
report-result = Result
report-accuracy = Accuracy
report-faults =
    { $fault ->
        [inaccuracy] Inaccuracies
        [mistake] Mistakes
       *[blunder] Blunders
    }
report-course = Course
report-opening = Opening
report-record =
    { $games } { $games ->
        [one] game
       *[other] games
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mean accuracy { $accuracy }
report-costliest = These are the costliest of { $total }.
report-error-means = An error is a mistake or a blunder.
report-by-cause = By cause
report-by-phase = By phase
report-by-clock = By time left
report-by-opening = By opening
report-allowed = Allowed
report-missed = Missed
report-moves = Moves
report-errors = Errors
report-rate = In 100 moves
report-tactic =
    { $tactic ->
        [hanging_piece] Hanging piece
        [hanging_pawn] Hanging pawn
        [bad_trade] Bad trade
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discovered_attack] Discovered attack
        [double_check] Double check
        [trapped_piece] Trapped piece
        [removed_defender] Removed defender
        [back_rank_mate] Back-rank mate
        [mate] Mate
        [promotion] Promotion
        [stalemate] Stalemate
       *[material] Other win of material
    }
report-flaw =
    { $flaw ->
        [threat] Overlooked threat
        [king_safety] King safety
        [passed_pawn] Passed pawn
        [weak_pawn] Weak pawn
        [passive_piece] Passive piece
        [active_piece] Strong square
       *[exchange] Wrong exchange
    }
report-unexplained = No cause found
report-time-left =
    { $range ->
        [0] Under 10 seconds
        [1] 10 to 30 seconds
        [2] 30 to 60 seconds
        [3] 1 to 3 minutes
        [4] 3 to 10 minutes
       *[5] 10 minutes or more
    }
report-opening-as = { $opening }, as { WORD($side) }
report-no-opening = No named opening
`,"../../../locale/messages/en/rules.ftl":`### The rules of the variants.

rules-play = Play { WORD($variant) }
rules-link = Rules
rules-chess960-summary = The first rank is shuffled.
rules-chess960-1 = The pieces behind the pawns start in one of 960 orders, the same for both sides.
rules-chess960-2 = To castle, move the king onto its rook. They end where they would in chess.
rules-chess960-3 = All else is as in chess.
rules-antichess-summary = Lose all your pieces to win.
rules-antichess-1 = You win when you have no piece left, or no move.
rules-antichess-2 = If you can capture, you must. Among several captures you may choose.
rules-antichess-3 = The king is an ordinary piece: there is no check and no castling, and a pawn may become a king.
rules-antichess-4 = The same position three times, or fifty moves with no capture or pawn move, is a draw. So is a game with only bishops that can never meet.
rules-chaturanga-summary = The ancestor of chess, with elephants.
rules-chaturanga-1 = Checkmate wins, and so does leaving your opponent without a move. A king left alone plays on.
rules-chaturanga-2 = The king, rooks and knights move as in chess. There is no castling.
rules-chaturanga-3 = The same position three times, or seventy moves with no capture or pawn move, is a draw.
rules-chaturanga-queen = The ferz, written Q, steps one square diagonally.
rules-chaturanga-bishop = The elephant, written B, leaps exactly two squares diagonally, over anything.
rules-chaturanga-pawn = A pawn never steps twice, and becomes a ferz on the last rank.
rules-raumschach-summary = Chess in three dimensions.
rules-raumschach-1 = The five boards are the levels of a cube, from A at the bottom to E at the top. A cell is named by level, file and rank, as in Cc3, and a move by its two cells.
rules-raumschach-2 = Checkmate wins. There is no castling, double step or en passant.
rules-raumschach-3 = Stalemate, two bare kings, the same position three times, and fifty moves with no capture or pawn move are draws.
rules-raumschach-rook = A rook changes one of level, file and rank: it goes through the faces of its cell.
rules-raumschach-bishop = A bishop changes two of them by the same amount: it goes through the edges.
rules-raumschach-unicorn = A unicorn changes all three by the same amount: it goes through the corners.
rules-raumschach-queen = The queen moves as any of those three, and the king one step in the same ways.
rules-raumschach-knight = A knight leaps two cells along one axis and one along another.
rules-raumschach-pawn = A pawn steps one rank forward, or one level towards the enemy. From Cc3 a white pawn captures on Cb4, Cd4, Db3, Dd3 and Dc4. It is promoted on the rank where the enemy king began, to any piece but a king.
`,"../../../locale/messages/en/shell.ftl":`### What surrounds every page, and the board.

shell-play = Play
shell-learn = Learn
shell-analysis = Analysis
shell-games = Games
shell-new-game = New game
shell-you = You
shell-settings = Settings
shell-language = Language
shell-language-auto = The browser’s
shell-model-written = The translations were written by a language model, and may have mistakes.
shell-theme = Theme
shell-theme-auto = The system’s
shell-theme-light = Light
shell-theme-dark = Dark
shell-sound = Sound
shell-close = Close
shell-cancel = Cancel
shell-undo = Undo
shell-back = Back
shell-retry = Try again
shell-loading = Loading…
shell-error = That did not work
shell-no-such-page = There is no such page.
shell-not-sent = Ferz could not read that.
shell-unexpected = The page has a fault. Reload it: your work is saved.
shell-connection-lost = Reconnecting… Is “ferz serve” still running?
shell-connection-locked = Open the whole address that “ferz serve” printed.

## The board

board-label = Chess board. Arrow keys move between squares; Enter picks up and puts down.
board-cube-label = Five levels. Arrow keys move on one; Page Up and Page Down change level.
board-cube-legend = A is the bottom of the cube, and E the top. Point at a cell to see those above and below it.
board-level = Level { $level }
board-piece = { WORD($colour, form: "adjective") } { WORD($piece) }
board-promote = Promote to { WORD($piece, form: "a") }
board-picked-up = Picked up from { $square }
board-flip = Flip the board
board-first = Start of the game
board-previous = Previous move
board-next = Next move
board-last = Last move
board-moves = Moves
board-type-move = Type a move
`,"../../../locale/messages/en/words.ftl":`### Pieces, sides and variants, for WORD().

word-pawn = pawn
    .the = the pawn
    .a = a pawn
    .your = your pawn
    .plural = pawns
word-knight = knight
    .the = the knight
    .a = a knight
    .your = your knight
    .plural = knights
word-bishop = bishop
    .the = the bishop
    .a = a bishop
    .your = your bishop
    .plural = bishops
word-rook = rook
    .the = the rook
    .a = a rook
    .your = your rook
    .plural = rooks
word-queen = queen
    .the = the queen
    .a = a queen
    .your = your queen
    .plural = queens
word-king = king
    .the = the king
    .a = a king
    .your = your king
    .plural = kings
word-unicorn = unicorn
    .the = the unicorn
    .a = a unicorn
    .your = your unicorn
    .plural = unicorns
word-elephant = elephant
    .the = the elephant
    .a = an elephant
    .your = your elephant
    .plural = elephants
word-ferz = ferz
    .the = the ferz
    .a = a ferz
    .your = your ferz
    .plural = ferzes
word-white = White
    .adjective = white
word-black = Black
    .adjective = black

word-chess = Chess
word-chess960 = Chess960
word-antichess = Antichess
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } on { $square }
`,"../../../locale/messages/es/analysis.ftl":`analysis-untitled = Tablero sin nombre
analysis-empty = Mueve las piezas, o pega o arrastra un FEN o un PGN.
analysis-boards = Tableros
analysis-new = Nuevo
analysis-new-board = Tablero nuevo
analysis-open = Abrir
analysis-save = Guardar
analysis-edit = Editar
analysis-play = Jugar desde aquí
analysis-done = Listo
analysis-redo = Rehacer
analysis-notes = Notas
analysis-comment = Comentar
analysis-comment-on = Comentario sobre { $move }
analysis-comment-before = Comentario antes de { $move }
analysis-comment-start = Comentario sobre la posición inicial
analysis-promote = Subir la variante
analysis-main-line = Principal
analysis-make-main-line = Convertir en línea principal
analysis-delete = Borrar
analysis-delete-from-here = Borrar desde aquí
analysis-deleted =
    { $count ->
        [one] Se ha borrado { $count } jugada.
       *[other] Se han borrado { $count } jugadas.
    }
analysis-previous-kept = Tu otro análisis sigue en Tableros.
analysis-changed = Este tablero ha cambiado en otro sitio y ya está al día. Míralo y vuelve a intentarlo.
analysis-played = Esta partida se queda como se jugó. Puedes cambiar sus jugadas en una copia.
analysis-twin = Esta misma partida ya está entre tus partidas.
analysis-too-large = Eso no cabe en una partida, así que no se ha cambiado nada.
analysis-full = En un tablero caben como máximo { $most } jugadas, contando las variantes.
analysis-unkept = Este tablero solo dura hasta que Ferz se cierre, así que descarga lo que necesites. { $why }
analysis-no-board = Este tablero no está. Si se borró, búscalo en Tableros.
analysis-no-boards = Aquí se guarda cada tablero en el que trabajes.
analysis-find-board = Buscar un tablero
analysis-board-open = Abierto ahora
analysis-board-stored = En tus partidas
analysis-board-deleted = Se ha borrado el tablero.
analysis-open-title = Abrir una posición o una partida
analysis-paste = Pega un FEN o un PGN
analysis-choose-file = Elegir un archivo…
analysis-which-game = ¿Qué partida?
analysis-first-games = Estas son las primeras { $shown } de { $total }. Para verlas todas, importa el archivo en Partidas.
analysis-save-title = Guardar o compartir
analysis-kept-as-board = Cada cambio se guarda en Tableros. Entre tus partidas, saldría en las búsquedas y contaría en el explorador.
analysis-kept-as-game = Esta es una de tus partidas. Cada cambio se guarda en ella.
analysis-store = Guardar en mis partidas
analysis-make-copy = Hacer una copia
analysis-copy-fen = Copiar FEN
analysis-copy-pgn = Copiar PGN
analysis-download = Descargar
analysis-details = Nombre y datos

## Tags

tag-event = Nombre o torneo
tag-white = Blancas
tag-black = Negras
tag-whiteelo = Elo de las blancas
tag-blackelo = Elo de las negras
tag-date = Fecha
tag-site = Lugar
tag-round = Ronda
tag-result = Resultado
tag-no-result = Ninguno
tag-too-long = Un nombre puede tener como máximo { $most } letras.
tag-bad-date = Escribe la fecha con el año primero, como en 2024.12.31. Basta con el año.
tag-bad-rating = El Elo es un número entero, como 1500.
tag-result-forced = La partida termina en el tablero, y eso decide el resultado.

## The engine and the explorer

engine-switch = Motor
engine-threat = Amenaza
engine-lines = Líneas
engine-line-count =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
engine-every-move = Todas
engine-thinking = Pensando…
engine-over = La partida ha terminado.
engine-depth = Profundidad { $depth }
engine-speed = { $millions } M posiciones/s
engine-remembered = recordado
engine-deeper = Profundizar
engine-threat-is-check = En jaque, la amenaza es el propio jaque.
engine-not-kept = estas líneas no se pueden guardar
explorer-title = Explorador
explorer-none = Ninguna de tus partidas sigue desde aquí.
explorer-list = Ver estas partidas
explorer-results = Victorias de las blancas: { $white }. Tablas: { $draws }. Victorias de las negras: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Buena jugada
glyph-2 = Error
glyph-3 = Jugada brillante
glyph-4 = Error grave
glyph-5 = Jugada interesante
glyph-6 = Jugada dudosa
glyph-7 = Jugada única
glyph-22 = Zugzwang
glyph-10 = Posición igualada
glyph-13 = Posición incierta
glyph-14 = Ligera ventaja blanca
glyph-15 = Ligera ventaja negra
glyph-16 = Ventaja blanca
glyph-17 = Ventaja negra
glyph-18 = Ventaja decisiva blanca
glyph-19 = Ventaja decisiva negra
glyph-146 = Novedad
glyph-32 = Ventaja de desarrollo
glyph-36 = Iniciativa
glyph-40 = Ataque
glyph-132 = Contrajuego
glyph-138 = Apuros de tiempo
glyph-44 = Con compensación
glyph-140 = Con la idea
`,"../../../locale/messages/es/coach.ftl":`### Los avisos del entrenador.

coach-loses-by-force = Eso pierde por fuerza, empezando por { $line }.
coach-had-win = Tenías una victoria forzada. ¡Mira otra vez!
coach-had-mate-at-once = Podías dar jaque mate. ¡Mira otra vez!
coach-had-mate = Tenías un mate en { $count } jugadas.
coach-allows-mate-at-once = Eso permite un mate inmediato: { $line }.
coach-allows-mate = Eso permite un mate en { $count }, empezando por { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } de { $from } puede capturar { WORD($piece, form: "your") } de { $square }.
coach-had-material = Ahí podías ganar material.
coach-had-better = Tenías una jugada mucho mejor.
`,"../../../locale/messages/es/editor.ftl":`editor-title = Editor de posiciones
editor-help = Arrastra una pieza al tablero, o elige una y toca las casillas. Sácala del tablero para quitarla.
editor-hand = Mover piezas
editor-remove = Quitar piezas
editor-analyse = Analizar
editor-find = Buscar partidas
editor-turn = Juegan
editor-en-passant = Captura al paso
editor-castling = Enroque
editor-start = Posición inicial
editor-empty = Vaciar
editor-impossible = Ninguna partida puede llegar aquí. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } no tienen rey.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } tienen más de un rey.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } tienen más de 16 piezas.
position-kings-touch = Los reyes no pueden estar juntos.
position-pawn-on-edge = Un peón no puede estar en { $square }, en la primera o la última fila.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } están en jaque, pero le toca jugar al otro bando.
position-castling = Aquí no se puede enrocar con una torre en { $square }.
position-en-passant = Ningún peón puede acabar de pasar por { $square }.
position-invalid = Las reglas no permiten esta posición.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } tienen { $count } peones, y solo empiezan con 8.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } tienen más piezas de sobra que peones han podido coronar.
position-pawn-files = Los peones de { WORD($side, form: "the") } necesitan más capturas para llegar a sus columnas que piezas ha perdido el otro bando.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } reciben jaque de { $count } piezas, y una jugada solo puede dar jaque con dos.
position-impossible-check = Ninguna jugada ha podido dar este jaque a { WORD($side, form: "the") }.

## FEN

fen-character = El FEN tiene «{ $letter }», que no es ninguna pieza.
fen-rank-length = La fila { $rank } del FEN no tiene 8 casillas.
fen-rank-count = El FEN no tiene 8 filas.
fen-turn = En un FEN, el bando que juega es w o b.
fen-castling = En un FEN, los enroques son letras de KQkq, columnas o un guion.
fen-en-passant = En un FEN, la captura al paso es una casilla o un guion.
fen-counter = Un FEN termina con dos números de 0 a 65535.
fen-extra = El FEN tiene más de seis partes.
`,"../../../locale/messages/es/errors.ftl":`## The store

error-no-game = No existe la partida { $id }.
error-disk-full = El disco está lleno. Todo lo guardado antes está a salvo. Libera espacio y vuelve a intentarlo.
error-store-damaged = El archivo de tus partidas está dañado y se ha dejado como estaba. Restaura una copia o rescata lo legible con «ferz games export».
error-store-foreign = Donde Ferz guarda tus partidas hay un archivo de otro programa, que se ha dejado como estaba. «ferz games list» dice qué archivo mover.
error-store-newer = Tus partidas las guardó un Ferz más nuevo. Actualiza Ferz para abrirlas.
error-store-busy = Otro programa está usando tus partidas. Inténtalo de nuevo en un momento.
error-store-unreachable = Ferz no puede leer o escribir el archivo de tus partidas. Puede que su carpeta sea de solo lectura o que el disco esté lleno.
error-game-lost = La partida { $id } está en una parte dañada del archivo y no se puede leer.
error-game-changed = La partida { $id } se ha cambiado o borrado en otro sitio.
error-game-not-played = La partida { $id } se importó, no se jugó aquí. Ábrela desde Partidas.
error-game-not-chess = La partida { $id } es de { WORD($variant) }, y aquí solo sirven el ajedrez y el ajedrez 960.
error-game-unplayable = La partida { $id } tiene una posición o unas reglas que Ferz no sabe jugar. Se conserva y se puede exportar.

## The server

error-no-page = Esa página no existe.
error-not-understood = Ferz no lo ha entendido. Revisa la dirección o recarga la página.
error-unexpected = Algo ha fallado. Los detalles están en la ventana donde se inició Ferz.
error-too-large = Eso pasa de { $megabytes } MB. Para archivos grandes, usa «ferz games import».
error-too-large-unpacked = Eso pasa de { $megabytes } MB al descomprimirlo. Para archivos grandes, usa «ferz games import».
error-too-much = Eso es más de lo que Ferz admite de una vez.
error-too-many-tabs = Ferz ya está pensando en demasiadas pestañas. Cierra una y vuelve a intentarlo.
error-crashed = El análisis ha fallado; por favor, avísanos de la posición. Tus partidas están guardadas.

## Who may come in

error-other-host = Ferz solo responde en http://127.0.0.1:{ $port } y http://localhost:{ $port }.
error-other-site = Ferz solo responde a su propia página.
error-private = Este Ferz es privado. Abre la dirección completa que mostró «ferz serve».
error-locked-title = Este Ferz es privado
error-locked-yours = Si lo iniciaste tú, abre la dirección completa que mostró { $command }, con su { $secret }. El navegador la recordará en una cookie y tus marcadores funcionarán.
error-locked-theirs = Si lo inició otra persona, ejecuta tú { $command } para tener el tuyo.
`,"../../../locale/messages/es/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Tablas por ahogado: no hay jugada legal ni jaque
    [insufficient_material] Tablas: ningún bando tiene piezas para ganar
    [dead_position] Tablas: ningún bando puede dar ya jaque mate
    [resignation] Tablas: un bando abandonó, pero el otro no podía ganar
    [fifty_moves] Tablas: cincuenta jugadas sin capturas ni movimientos de peón
    [seventy_five_moves] Tablas: setenta y cinco jugadas sin capturas ni movimientos de peón
    [threefold_repetition] Tablas: la misma posición tres veces
    [fivefold_repetition] Tablas: la misma posición cinco veces
    [seventy_moves] Tablas: setenta jugadas sin capturas ni movimientos de peón
    [agreement] Tablas de mutuo acuerdo
    [time] Tablas: se acabó el tiempo, pero el otro bando no podía ganar
    [adjudication] Tablas por decisión arbitral
   *[other] Tablas
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] ganan por jaque mate
    [stalemate] ganan por ahogado
    [all_pieces_lost] ganan al perder todas sus piezas
    [resignation] ganan: { WORD($loser, form: "the") } abandonaron
    [time] ganan: { WORD($loser, form: "the") } se quedaron sin tiempo
    [forfeit] ganan: { WORD($loser, form: "the") } incumplieron una regla
    [abandoned] ganan: { WORD($loser, form: "the") } dejaron la partida
    [adjudication] ganan por decisión arbitral
   *[other] ganan
}

## Why a command did nothing

refusal-game-over = La partida ha terminado.
refusal-not-your-turn = Todavía no te toca.
refusal-coach-is-waiting = Responde antes al entrenador: retira la jugada o mantenla.
refusal-no-warning = El entrenador no ha avisado de nada.
refusal-nothing-to-undo = No hay jugada que retirar.
refusal-nothing-to-redo = No hay jugada que rehacer.
refusal-not-thinking = Ferz no está pensando: te toca a ti.
refusal-no-offer = Nadie ha ofrecido tablas.
refusal-no-claim = Para reclamar tablas hace falta la misma posición tres veces, o cincuenta jugadas sin capturas ni movimientos de peón.
refusal-which-side = ¿Quién de los dos lo hace?
refusal-not-your-side = Ese bando lo lleva Ferz.
refusal-overtaken = La partida ya había avanzado. Mira otra vez.

## News

play-declined = Ferz rechaza las tablas y prefiere seguir jugando.
play-changed-elsewhere = Esta partida se ha modificado en otro sitio, así que sigue aquí como partida { $id }.
play-branched = La partida { $id } se conserva con su resultado. Esta es una partida nueva.
play-crash-move = Ferz ha tenido que mover sin pensar: { $cause }.
play-crash-coach = El entrenador no ha podido revisar esa jugada: { $cause }.
play-crash-offer = Ferz no ha podido valorar tu oferta y sigue jugando: { $cause }.
play-crash-hint = No hay pista: { $cause }.
play-crash-evaluation = No hay evaluación: { $cause }.
`,"../../../locale/messages/es/games.ftl":`games-import = Importar PGN…
games-export = Exportar PGN
games-importing = Importando…
games-imported =
    { $count ->
        [one] Se ha importado { $count } partida.
       *[other] Se han importado { $count } partidas.
    }
games-known =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
games-bad =
    { $count ->
        [one] Se ha omitido { $count }.
       *[other] Se han omitido { $count }.
    }
games-by-player = Jugador
games-by-opening = Apertura
games-by-fen = Posición (FEN)
games-set-up = Montar una posición
games-order = Orden
games-order-date = Más recientes
games-order-added = Últimas añadidas
games-none = Aquí se guarda cada partida que juegas. También puedes arrastrar un archivo PGN a esta página.
games-no-match = No coincide ninguna partida.
games-similar = Quizá buscas:
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
games-range = { $first }–{ $last } de { $total }
games-newer = Más nuevas
games-older = Más antiguas
games-untitled = Partida sin nombre
games-resume = Continuar
games-review = Revisar
games-delete = Borrar { $title }
games-deleted = Se ha borrado { $title }.
games-only-chess = El tablero de análisis y la revisión son para el ajedrez y el Ajedrez 960.
trash-title = Borrado hace poco ({ $count })
trash-kept = Lo que borras se queda aquí 30 días.
trash-restore = Recuperar
trash-empty = Borrar para siempre
trash-empty-question = ¿Borrar todo esto para siempre? No se puede deshacer.

## What was wrong with a file

read-in-game = Partida { $game }, línea { $line }: { $problem }
read-at-line = Línea { $line }: { $problem }
read-nothing = Ahí no hay ningún FEN ni PGN.
read-no-games = Ahí no hay ninguna partida.
read-broken-file = El archivo está dañado o no es texto, y no se puede seguir leyendo.
read-encoding = El archivo no está en UTF-8, así que los nombres pueden verse mal. Si es así, guárdalo como UTF-8 y vuelve a intentarlo.
read-no-start = La partida no tiene posición inicial.
read-unreadable = No se puede leer «{ $text }».
read-large-game = La partida es demasiado grande.
read-variant = La partida es de la variante «{ $name }», que el tablero de análisis no puede mostrar. Puedes importarla en Partidas.
read-skipped =
    { $count ->
        [one] Se ha saltado { $count } línea de texto fuera de las partidas.
       *[other] Se han saltado { $count } líneas de texto fuera de las partidas.
    }
read-repeated-tag = La etiqueta { $name } aparece dos veces. La primera se guarda como comentario.
read-mended = Se ha corregido la posición. { $why }
read-move-number = La jugada { $expected } lleva el número { $found }, así que pueden faltar jugadas.
read-no-result = Las jugadas terminan sin resultado, así que la partida puede estar cortada.
read-two-results = El resultado figura como { $tag } y como { $moves }. Se guarda el primero.
read-damaged = «{ $text }» no se puede jugar o leer, y se guarda como comentario.
read-language = Las letras de las piezas se han leído en un idioma distinto del inglés.
read-impossible-result = El resultado { $result } no encaja con la posición final.
read-unchecked = Ferz no puede reproducir esta partida y la guarda tal como está escrita.
`,"../../../locale/messages/es/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } de { $square }
       *[theirs] { WORD($other, form: "the") } de { $square }
    }
illegal-empty-square = No hay ninguna pieza en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } de { $square } es de { WORD($owner, form: "the") }, y juegan { WORD($mover, form: "the") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } ya está en { $square }.
illegal-own-piece = No puedes capturar { WORD($other, form: "your") } de { $square }: es de tu bando.
illegal-jump = { CAPITAL(WORD($piece, form: "the")) } no puede saltar: { illegal-blocker } está en medio.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } de { $square } no puede saltar, y hay algo en medio.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] El caballo mueve en L: dos casillas en una dirección y una hacia un lado.
        [bishop] El alfil solo mueve en diagonal.
        [rook] La torre solo mueve en línea recta: arriba, abajo o a los lados.
        [queen] La dama solo mueve en línea recta o en diagonal.
        [elephant] El elefante salta exactamente dos casillas en diagonal.
        [ferz] La alferza da un paso en diagonal.
        [pawn] El peón avanza una casilla, nunca dos, y captura en diagonal.
       *[king] El rey solo mueve una casilla cada vez.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] El peón avanza una fila o un nivel hacia el rival, y captura un paso en diagonal en ese sentido.
        [knight] El caballo salta dos celdas por un eje y una por otro.
        [bishop] El alfil cambia por igual dos de estas tres cosas: nivel, columna y fila.
        [rook] La torre cambia solo de nivel, de columna o de fila.
        [queen] La dama mueve como una torre, un alfil o un unicornio.
        [unicorn] El unicornio cambia a la vez, y por igual, de nivel, columna y fila.
       *[king] El rey da un paso en cualquier dirección.
    }
illegal-pawn-backwards = El peón nunca retrocede.
illegal-pawn-sideways = El peón nunca mueve hacia los lados.
illegal-pawn-double-step = El peón solo puede avanzar dos casillas desde su casilla inicial.
illegal-pawn-too-far = Es demasiado lejos. El peón avanza una casilla, o dos desde su casilla inicial.
illegal-pawn-blocked =
    A tu peón lo bloquea { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}El peón solo captura en diagonal.
    }
illegal-en-passant = Solo se puede capturar al paso justo después de que ese peón avance dos casillas.
illegal-pawn-no-capture = El peón solo mueve en diagonal para capturar, y en { $square } no hay nada.
illegal-pawn-astray = El peón avanza en línea recta, y captura una casilla en diagonal hacia delante.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dama, torre, alfil, caballo o rey
        [raumschach] dama, torre, alfil, caballo o unicornio
        [chaturanga] alferza
       *[chess] dama, torre, alfil o caballo
    }
illegal-promotion-needed = Indica en qué se convierte el peón: { illegal-promotions }, como en { $example }.
illegal-promotion-choice = El peón solo puede convertirse en { illegal-promotions }.
illegal-promotion-early = Solo corona el peón que llega a la última fila.

## The king

illegal-kings-touch = Los dos reyes nunca pueden estar juntos.
illegal-protected = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } protege { WORD($other, form: "to") } de { $square }.
illegal-into-check = Tu rey quedaría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-double-check = Tu rey seguiría en jaque: ante un jaque doble tiene que moverse el rey.
illegal-still-in-check = Tu rey seguiría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-pinned = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } clava a { WORD($piece, form: "your") }.
illegal-in-check = Tu rey quedaría en jaque.

## Castling

illegal-castling-rook-moved = No puedes enrocar por ese lado: la torre ya se ha movido o no está.
illegal-castling-no-right = No puedes enrocar: tu rey ya se ha movido, o las dos torres se han movido o no están.
illegal-castling-blocked = Aún no puedes enrocar: { illegal-blocker } está en medio.
illegal-castling-in-check = No puedes enrocar mientras tu rey está en jaque.
illegal-castling-into-check = No puedes enrocar y quedar en jaque: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-through-check = No puedes enrocar pasando por una casilla atacada: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-in-variant = En { WORD($variant) } no hay enroque.
illegal-must-capture = Capturar es obligatorio: { WORD($piece, form: "your") } de { $square } puede jugar { $example }.

## Typed moves

illegal-unreadable = Eso no es una jugada. Escribe algo como { $example }, Nf3 o g1f3.
illegal-unreadable-in-space = Eso no es una jugada. Indica las dos celdas, como en Bc2 Cc2.
illegal-ambiguous = Más de { WORD($piece, form: "a") } puede ir a { $square }: escribe { $others } o { $last }.
illegal-none-reaches = No tienes { WORD($piece, form: "plural") } que lleguen a { $square }. { $rule }
illegal-none-on-file = No tienes { WORD($piece, form: "plural") } en la columna { $file }.
illegal-none-there = No tienes { WORD($piece, form: "plural") } ahí.
illegal-none = No tienes { WORD($piece, form: "plural") }.
illegal-none-for-square = No tienes { WORD($piece, form: "plural") } que puedan ir a { $square }.
`,"../../../locale/messages/es/learn.ftl":`## The page

learn-title = Aprender
learn-heading = Aprende ajedrez jugando
learn-stars =
    { $solved } de { $total } { $total ->
        [one] estrella
       *[other] estrellas
    }
learn-begin = Empezar: { $lesson }
learn-continue = Continuar: { $lesson }
learn-other-games = Otros juegos
learn-all-lessons = Todas las lecciones
learn-tasks = Ejercicios
learn-task = Ejercicio { $number }
learn-task-solved = Ejercicio { $number }, resuelto
learn-stars-at = Estrellas: { $squares }.
learn-hint = Pista
learn-again = Repetir
learn-take-back = Deshacer
learn-next = Siguiente
learn-next-lesson = Siguiente: { $lesson }
learn-first-game = Juega tu primera partida
learn-no-lesson = Esa lección no existe.
learn-unsaved = No se pueden guardar tus estrellas. { $why }

## Hints and refusals

learn-hint-move = Mueve { WORD($piece, form: "your") } de { $from } a { $to }.
learn-hint-promotion = Mueve tu peón de { $from } a { $to } y conviértelo en { WORD($piece, form: "a") }.
learn-other-piece = En esta lección, mueve { WORD($piece, form: "your") }.
learn-over = Este intento ha terminado.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Las negras han movido { WORD($piece, form: "the") } de { $from } a { $to }.
learn-well-done = ¡Muy bien!
learn-enough = Ya son muchas jugadas. Vuelve a empezar.
learn-pawn-past = El peón nunca retrocede, así que ya no puede capturarlos todos.
learn-no-capture = Esa jugada no captura nada.
learn-check = ¡Jaque!
learn-no-check = Eso no ataca al rey.
learn-escaped = Has salido del jaque. ¡Muy bien!
learn-mated = Está permitido, pero entonces las negras dan jaque mate.
learn-checkmate = ¡Jaque mate! Muy bien.
learn-way-out = Es jaque, pero las negras tienen una salida.
learn-mate-needs-check = Eso no es jaque, así que no puede ser mate.
learn-stalemated = Ahogado: las negras no están en jaque pero no tienen jugada, así que solo son tablas.
learn-castled = Has enrocado. ¡Muy bien!
learn-not-castled = Eso no es enrocar. Mueve el rey dos casillas hacia una torre.
learn-promoted = Has coronado. ¡Muy bien!
learn-promoted-weakly = ¡Has coronado! Pero un rey y { WORD($piece, form: "a") } solos no pueden dar mate. En una partida, aquí elige la dama.
learn-not-promoted = No ha coronado ningún peón. Lleva el peón a la última fila.
learn-en-passant = ¡Eso es capturar al paso!
learn-not-en-passant = Eso no es capturar al paso. Mueve tu peón en diagonal, a la casilla que el peón negro se saltó.
learn-stalemate = Ahogado: tablas.
learn-can-move = Las negras aún pueden mover.
learn-drawn = Tablas. ¡Muy bien!
learn-not-drawn = La partida aún no ha terminado, porque a las negras les queda un peón.
learn-repeated = La misma posición tres veces: tablas. ¡Te has salvado!
learn-free-move = Eso no es jaque, así que las negras tienen una jugada libre y van ganando. Da jaque en cada jugada.
learn-piece-taken = Las negras capturan { WORD($piece, form: "your") }. Mantén tus piezas protegidas o fuera de su alcance.
learn-piece-doomed = Ya no puedes dar mate conservando todas tus piezas.
learn-in-circles = La misma posición se ha dado tres veces, y las negras reclaman tablas.
learn-too-slow = Demasiado lento: las negras ya pueden aguantar hasta cumplir las cincuenta jugadas, y eso son tablas.
learn-no-hint = Ninguna jugada salva este intento. Deshaz una jugada o vuelve a empezar.
`,"../../../locale/messages/es/lessons.ftl":`## Sections

lesson-section-pieces = Cómo mueven las piezas
lesson-section-king = Jaque y mate
lesson-section-rules = Reglas especiales
lesson-section-mates = Tus primeros mates

## How the pieces move

lesson-rook = La torre
lesson-rook-summary = Mueve en línea recta
lesson-rook-1 = La torre mueve en línea recta, tan lejos como quiera. Toca la torre y después la estrella.
lesson-rook-2 = Va hacia arriba, abajo, a la izquierda o a la derecha. Recoge todas las estrellas.
lesson-rook-3 = No puede saltar sobre otra pieza. Captura una pieza rival ocupando su casilla. Captura las dos piezas negras.
lesson-bishop = El alfil
lesson-bishop-summary = Mueve en diagonal
lesson-bishop-1 = El alfil mueve en diagonal, tan lejos como quiera. Ve a la estrella.
lesson-bishop-2 = Un alfil va siempre por casillas del mismo color, así que necesitas los dos para recoger estas estrellas.
lesson-bishop-3 = Igual que la torre, no puede saltar. Captura las dos piezas negras.
lesson-queen = La dama
lesson-queen-summary = Torre y alfil a la vez
lesson-queen-1 = La dama es la pieza más fuerte. Mueve en línea recta o en diagonal. Recoge las estrellas.
lesson-queen-2 = Captura todas las piezas negras.
lesson-king = El rey
lesson-king-summary = Paso a paso
lesson-king-1 = El rey mueve una casilla en cualquier dirección. Recoge las estrellas.
lesson-king-2 = El rey nunca puede ir a donde podrían capturarlo. Captura el caballo que no está protegido.
lesson-knight = El caballo
lesson-knight-summary = Salta en forma de L
lesson-knight-1 = El caballo mueve en L: dos casillas en una dirección y una hacia un lado. Recoge las estrellas.
lesson-knight-2 = Es la única pieza que salta por encima de otras. Recoge las estrellas.
lesson-knight-3 = Solo captura en la casilla donde cae. Captura todas las piezas negras.
lesson-pawn = El peón
lesson-pawn-summary = Adelante, y nunca atrás
lesson-pawn-1 = El peón avanza una casilla. En su primera jugada puede avanzar dos. Ve a la estrella.
lesson-pawn-2 = El peón captura una casilla en diagonal hacia delante, nunca de frente. Captura todos los peones negros.

## Check and mate

lesson-check = El jaque
lesson-check-summary = Ataca al rey y salva el tuyo
lesson-check-1 = Atacar al rey se llama dar jaque. Da jaque con tu torre.
lesson-check-2 = Estás en jaque y debes salir enseguida. Hay tres maneras. La primera: mueve tu rey.
lesson-check-3 = La segunda manera: pon una pieza en medio. Elige una casilla donde tu rey la proteja.
lesson-check-4 = La tercera manera: captura la pieza que da jaque.
lesson-checkmate = El jaque mate
lesson-checkmate-summary = Así se gana una partida
lesson-checkmate-1 = Un jaque sin salida es jaque mate y gana la partida. Este rey está encerrado por sus propios peones. Dale mate.
lesson-checkmate-2 = El rey no puede capturar una pieza protegida. Da mate con tu dama.
lesson-checkmate-3 = Tu dama y tu alfil apuntan a la misma casilla. Da mate en una jugada.
lesson-checkmate-4 = Hasta un caballo puede dar mate, si el rey no tiene sitio.

## Special rules

lesson-castling = El enroque
lesson-castling-summary = El rey y una torre mueven juntos
lesson-castling-1 = El enroque da refugio a tu rey. Mueve el rey dos casillas hacia la torre, que salta por encima de él.
lesson-castling-2 = Ninguna de las dos piezas puede haberse movido antes, y las casillas entre ellas deben estar vacías. Enroca.
lesson-castling-3 = El rey no puede enrocar si está en jaque, si queda en jaque o si cruza una casilla atacada. Enroca por el lado permitido.
lesson-promotion = La coronación
lesson-promotion-summary = Un peón se convierte en dama
lesson-promotion-1 = El peón que llega al otro extremo se convierte en dama, torre, alfil o caballo. Corona el tuyo.
lesson-promotion-2 = La dama casi siempre es lo mejor, pero aquí no. Corona la pieza que da jaque mate.
lesson-en-passant = La captura al paso
lesson-en-passant-summary = Capturar un peón que pasa de largo
lesson-en-passant-1 = El peón negro acaba de avanzar dos casillas y ha quedado junto al tuyo. Puedes capturarlo como si solo hubiera avanzado una. Hazlo.
lesson-en-passant-2 = Solo se puede hacer en la jugada siguiente. Captura el peón que acaba de moverse.
lesson-draws = Las tablas
lesson-draws-summary = Cuando nadie gana
lesson-draws-1 = Quien no está en jaque pero no tiene jugada legal está ahogado: son tablas. ¡Cuidado con eso cuando vas ganando! Ahoga al rey negro.
lesson-draws-2 = Un rey con solo un caballo o un alfil nunca puede dar mate a un rey solo, así que son tablas. Termina esta partida en tablas con una jugada.
lesson-draws-3 = Cuando la misma posición se da tres veces, se pueden reclamar tablas. Las negras tienen una torre de más: sálvate dando jaque una y otra vez.
lesson-draws-4 = Tras cincuenta jugadas de cada bando sin capturas ni jugadas de peón también se pueden reclamar tablas. Además se pueden acordar. Esta es la número cincuenta: haz cualquier jugada.

## Your first mates

lesson-two-rooks = Dos torres
lesson-two-rooks-summary = El mate de la escalera
lesson-two-rooks-1 = Una torre vigila una fila y la otra da jaque en la última. Da mate en una jugada.
lesson-two-rooks-2 = Da jaque con una torre y luego con la otra para llevar el rey al borde. Si se acerca a una torre, aléjala por su fila.
lesson-king-and-queen = Rey y dama
lesson-king-and-queen-summary = Encierra al rey cada vez más
lesson-king-and-queen-1 = La dama no puede dar mate sola. Ya ha encerrado al rey: acerca el tuyo y da mate. Cuidado con el ahogado.
lesson-king-and-queen-2 = Mantén tu dama a salto de caballo del rey para llevarlo al borde. Allí déjale dos casillas, o puede quedar ahogado. Acerca tu rey y da mate.
lesson-king-and-rook = Rey y torre
lesson-king-and-rook-summary = El rey tiene que ayudar
lesson-king-and-rook-1 = Cuando los reyes están frente a frente, el jaque de torre por el borde es mate.
lesson-king-and-rook-2 = Da jaque de lado cuando los reyes estén frente a frente, y el negro tendrá que retroceder. Si no lo están, síguelo con tu rey o haz una jugada de espera con la torre.
`,"../../../locale/messages/es/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partida sin terminar
setup-resume = Continuar
setup-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
setup-variant = Variante
setup-play-as = Jugar con
setup-either = Al azar
setup-two-people = Dos personas
setup-level = Nivel
setup-level-is = Nivel: { $level }
setup-level-random = jugadas al azar
setup-level-first = primeras partidas
setup-level-beginner = principiante
setup-level-casual = aficionado
setup-level-club = jugador de club
setup-level-strong = jugador fuerte de club
setup-level-master = maestro
setup-level-beyond = más que casi todos los maestros
setup-level-full = fuerza máxima
setup-clock = Reloj: minutos + segundos por jugada
setup-no-clock = Sin reloj
setup-own-clock = Otro reloj
setup-coach = Entrenador: avisarme de errores graves
setup-evaluation = Mostrar quién va ganando
setup-more = Más opciones
setup-start = Empezar desde un FEN o un PGN
setup-name = Tu nombre
setup-white-name = Nombre de las blancas
setup-black-name = Nombre de las negras
setup-odds = Ventaja
setup-odds-none = Sin ventaja
setup-odds-pawn = Las blancas dan un peón
setup-odds-pawn-and-move = Las negras dan un peón
setup-odds-knight = Las blancas dan un caballo
setup-odds-rook = Las blancas dan una torre
setup-odds-queen = Las blancas dan la dama
setup-draws = Ferz y las tablas
setup-draws-best = Juega lo mejor
setup-draws-avoid = Evita las tablas
setup-draws-seek = Juega a tablas
setup-paced = Ferz se toma su tiempo, como una persona
setup-ponder = Con fuerza máxima, Ferz piensa en mi tiempo
setup-play = Jugar
setup-new-to-chess = ¿Empiezas en el ajedrez?
setup-learn-first = Aprende antes a mover.
setup-bad-clock = Escribe el reloj como 15+10, para 15 minutos y 10 segundos por jugada; como 40/90, para 40 jugadas en 90 minutos; o como 30s, para 30 segundos.
setup-already-over = No queda nada que jugar. { $ending }.
setup-null-move = En esa partida un bando pasa el turno, así que no se puede continuar.
setup-other-variant = El inicio es de otra variante: { WORD($start) }, y no { WORD($chosen) }.
setup-odds-with-start = La ventaja tiene su propia posición inicial. Elige la ventaja o tu posición, no las dos.
setup-fen-cube = Un FEN de Raumschach tiene cinco niveles de cinco filas de cinco casillas, con una barra vertical entre niveles.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } deben tener un solo rey.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } están en jaque, pero no les toca.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } no tienen piezas, pero no les toca.
setup-fen-pawn = Un peón no puede estar en { $square }.

## A game

play-clock = Reloj de { WORD($colour, form: "the") }
play-captures = Ha ganado: { $pieces }
play-depth = prof. { $depth }
play-your-move = Te toca.
play-to-move = Juegan { WORD($colour, form: "the") }.
play-check = ¡Jaque! { $turn }
play-thinking = Ferz está pensando…
play-coach-looks = El entrenador está mirando…
play-hint-is = Pista: { $san }
play-earlier = Estás viendo una jugada anterior.
play-back-to-game = Volver a la partida
play-disconnected = La partida espera a que vuelva Ferz.
play-unsaved = Esta partida no se está guardando. { $cause }
play-reopened = La partida terminada se conserva. Si mueves ahora, empieza otra.
play-are-you-sure = ¿Seguro?
play-take-it-back = Retirarla
play-keep-move = Mantenerla
play-ferz-offers = Ferz ofrece tablas.
play-offers = { CAPITAL(WORD($colour, form: "the")) } ofrecen tablas.
play-accept = Aceptar
play-decline = Rechazar
play-may-claim = Puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-may-claim-with = Con { $san } puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-claim = Reclamar tablas
play-you-win = ¡Has ganado!
play-ferz-wins = Gana Ferz.
play-review = Revisar
play-analyse = Analizar
play-again = Otra vez
play-take-back = Deshacer
play-redo = Rehacer
play-hint = Pista
play-move-now = Mueve ya
play-draw = Tablas
play-resign = Abandonar
play-resign-question = ¿Abandonar esta partida?
play-who-resigns = ¿Quién abandona?
play-who-offers = ¿Quién ofrece tablas?
play-coach = Entrenador
play-evaluation = Evaluación
`,"../../../locale/messages/es/reasons.ftl":`### Por qué una jugada es buena o mala.

## Partes de frases

reason-piece = { WORD($piece, form: "the") } de { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } y { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, empezando por { $line }.
reason-stance =
    { $stance ->
       *[allows] Permite
        [misses] Deja escapar
        [finds] Encuentra
    } { $what }

## Evaluaciones

reason-level = la partida está igualada ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] están algo mejor
        [clear] están claramente mejor
        [winning] tienen ventaja decisiva
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } tienen un mate forzado
reason-with = Con { $line }, { $standing }.
reason-now = Ahora { $standing }.
reason-best = Lo mejor era { $line }.

## Mates y tablas

reason-mate = un mate en { $count }
reason-back-rank-mate = un mate del pasillo en { $count }
reason-draw =
    Permite tablas por { $rule ->
        [stalemate] ahogado
        [repetition] repetición
        [fifty] la regla de las cincuenta jugadas
       *[dead] posición muerta
    }
reason-stalemate = Ahogado: { WORD($side, form: "the") } no están en jaque y no tienen jugada legal.

## Táctica

reason-motif =
    { $tactic ->
        [fork] un ataque doble
        [pin] una clavada
        [skewer] una enfilada
        [discovered_attack] un ataque a la descubierta
        [double_check] un jaque doble
        [removed_defender] la eliminación de un defensor
       *[promotion] una coronación
    }
reason-trap =
    { $stance ->
       *[allows] Deja que atrapen una pieza
        [misses] No ve cómo atrapar una pieza
        [finds] Encuentra cómo atrapar una pieza
    }
reason-material =
    { $stance ->
       *[allows] Pierde material
        [misses] Deja escapar una ganancia de material
        [finds] Encuentra una ganancia de material
    }
reason-fork = tras { $line }, { $attacker } ataca { $targets }
reason-pin = tras { $line }, { $pinned } sufre una clavada, pues detrás está { $behind }
reason-pinned-guard = tras { $line }, { $pinned } no puede capturar en { $square }, pues detrás está { $behind }
reason-skewer = tras { $line }, { $attacker } ataca { $front }, y detrás está { $behind }
reason-discovery = tras { $line }, { $attacker } tiene vía libre hacia { $target }
reason-double-check = tras { $line }, { $checkers } dan jaque a la vez
reason-trapped = tras { $line }, { $piece } está bajo ataque y no tiene casilla segura
reason-takes-guard = { $line } captura una pieza que defiende { $guarded }
reason-threatens = { $line } amenaza { $mate }
reason-attacks = { $line } ataca { $targets }
reason-attacks-shield = { $line } ataca { $front }, y detrás está { $behind }
reason-deflects = { $line } desvía { $guard }, que defendía { $guarded }
reason-free =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que { $piece } está sin defensa.
reason-takeable =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que se puede capturar { $piece } con ganancia.
reason-hangs = Deja colgando { $piece }, sin ninguna defensa.
reason-undefended = Deja { $piece } sin defensa.
reason-cheaper = Deja que { $attacker } capture { $piece }.
reason-outnumbered = Deja { $piece } sin suficientes defensores.
reason-bad-trade = Un mal cambio en { $square }.
reason-no-recapture = No recaptura: { $line } toma { $piece }.

## Lo que se gana

reason-one =
    { $piece ->
        [queen] la dama
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] dos
        [3] tres
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } por { $given }
reason-some-material = material
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] ganarían
       *[does] ganan
    } { $won } con { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón con { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón a costa de { $given } con { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían un peón y ganarían
       *[does] coronan un peón y ganan
    } { $won } con { $line }.
reason-counting = Eso incluye lo que se acaba de capturar.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } también lo consiguen tras { $line }, pero ganan menos en total.

## Errores tranquilos

reason-threat = Pasa por alto la amenaza { $line }.
reason-better-plan = Deja escapar un plan más fuerte
reason-king-attack = Permite un ataque al rey
reason-is-besieged = tras { $line }, { $count } piezas, entre ellas la dama, apuntan a las casillas que rodean { $piece }
reason-weak-king = Debilita al rey
reason-is-bare = tras { $line }, { $piece } no tiene cerca ningún peón en la columna { $file }
reason-checks = Expone al rey a los jaques
reason-no-castling = Pierde el derecho a enrocar
reason-passed-pawn = Permite un peón pasado
reason-is-passed = tras { $line }, ningún peón puede frenar { $piece }
reason-runner = Deja correr un peón pasado
reason-is-far =
    tras { $line }, { $piece } está a { $count ->
        [one] un paso
       *[other] { $count } pasos
    } de coronar
reason-weak-pawn = Debilita los peones
reason-is-doubled = tras { $line }, { $piece } está doblado
reason-is-isolated = tras { $line }, { $piece } está aislado
reason-into-pin = Permite una clavada
reason-passive = Deja una pieza pasiva
reason-is-shut-in = tras { $line }, { $piece } tiene como mucho una casilla segura adonde ir
reason-tempo = Deja que expulsen una pieza
reason-invasion = Deja entrar al rival
reason-has-entered = tras { $line }, { $piece } está en campo enemigo
reason-outpost = Cede una casilla fuerte
reason-is-outpost = tras { $line }, ningún peón puede expulsar { $piece }
reason-bishop-pair = Cede la pareja de alfiles
reason-has-pair = tras { $line }, solo { WORD($side, form: "the") } tienen dos alfiles
reason-pawn-ending = Entra en un final de peones
reason-queen-trade = Permite el cambio de damas

## Elogios

reason-sacrifice = Sacrifica { $piece }: tras { $line }, { $standing }.
reason-mating-sacrifice = Sacrifica { $piece }, y aceptar permite el mate: { $line }.
reason-only-move = La única jugada buena: tras la siguiente mejor, { $line }, { $standing }.
`,"../../../locale/messages/es/review.ftl":`### Una partida revisada, sus problemas y los informes sin conexión.

review-working = Revisando la partida…
review-stopped = La revisión se ha detenido.
review-nothing = Aún no hay ninguna partida que revisar.
review-no-moves = Esta partida no tiene jugadas.
review-help = Avanza con las flechas, o elige una jugada o un punto de la gráfica.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = precisión
review-graph = Las opciones de ganar de las blancas a lo largo de la partida
review-phase =
    { $phase ->
        [opening] Apertura
        [middlegame] Medio juego
       *[endgame] Final
    }
review-remarks = El veredicto
review-count-brilliant =
    { $count } { $count ->
        [one] jugada brillante
       *[other] jugadas brillantes
    }
review-count-great =
    { $count } { $count ->
        [one] gran jugada
       *[other] grandes jugadas
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
review-count-mistake =
    { $count } { $count ->
        [one] error
       *[other] errores
    }
review-count-blunder =
    { $count } { $count ->
        [one] error grave
       *[other] errores graves
    }
review-is-book = { $move } es una jugada de libro
review-is-forced = { $move } es forzada
review-is-brilliant = { $move } es brillante
review-is-great = { $move } es una gran jugada
review-is-best = { $move } es la mejor
review-is-good = { $move } es buena
review-is-inaccuracy = { $move } es una imprecisión
review-is-mistake = { $move } es un error
review-is-blunder = { $move } es un error grave
review-was-best = Lo mejor era { $move } ({ $score }).
review-cost =
    { $move } cuesta { $count } { $count ->
        [one] punto
       *[other] puntos
    } de opciones de ganar.
review-line-why = Por qué
review-line-better = Mejor
review-next-fault = Siguiente fallo
review-practise = Problemas: { WORD($side) }
review-analyse = Analizar
review-download = Descargar

## Problemas

puzzle-title = Aprende de tus errores
puzzle-working = Creando problemas…
puzzle-none = Esta partida no da ningún problema: en ninguno de los errores había una jugada que la ganara o la salvara con claridad.
puzzle-back = Volver a la revisión
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } juegan y ganan
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } juegan y se salvan
puzzle-task = En la partida se jugó { $move } – encuentra una jugada mejor.
puzzle-best = { $move } es la mejor jugada
puzzle-as-good = { $move } también es buena
puzzle-wrong = No es { $move }. Inténtalo otra vez.
puzzle-same = { $move } es la jugada de la partida. Inténtalo otra vez.
puzzle-illegal = Esa jugada no es legal aquí, o puede referirse a varias.
puzzle-hint = Pista
puzzle-hint-given = Mueve la pieza de { $square }.
puzzle-solution = Solución
puzzle-next = Siguiente
puzzle-game = Verlo en la partida
puzzle-game-against = Verlo en la partida contra { $name }
puzzle-number = Problema { $number } de { $total }
puzzle-solved =
    { $count } { $count ->
        [one] resuelto
       *[other] resueltos
    }
puzzle-all-solved = ¡todos resueltos!
puzzle-outcome =
    Problema { $number }: { $outcome ->
        [solved] resuelto
        [helped] resuelto con ayuda
        [shown] solución vista
        [tried] empezado
       *[new] nuevo
    }

## Informes

report-credit = Revisado por { $engine }. El tablero es chessground, con piezas de Colin M. L. Burnett, bajo la GPL.
report-all-games = Todas las partidas
report-games = Partidas revisadas
report-habits-of = Hábitos y problemas de { $name }
report-game = Partida
report-game-count = Partidas
report-players = Blancas y negras
report-result = Resultado
report-accuracy = Precisión
report-faults =
    { $fault ->
        [inaccuracy] Imprecisiones
        [mistake] Errores
       *[blunder] Errores graves
    }
report-course = Desarrollo
report-opening = Apertura
report-record =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = precisión media { $accuracy }
report-costliest = Son los más costosos de { $total }.
report-error-means = Aquí cuentan los errores y los errores graves.
report-by-cause = Por causa
report-by-phase = Por fase
report-by-clock = Por tiempo restante
report-by-opening = Por apertura
report-allowed = Permitidos
report-missed = No vistos
report-moves = Jugadas
report-errors = Errores
report-rate = En 100 jugadas
report-tactic =
    { $tactic ->
        [hanging_piece] Pieza colgada
        [hanging_pawn] Peón colgado
        [bad_trade] Mal cambio
        [fork] Ataque doble
        [pin] Clavada
        [skewer] Enfilada
        [discovered_attack] Ataque a la descubierta
        [double_check] Jaque doble
        [trapped_piece] Pieza atrapada
        [removed_defender] Eliminación del defensor
        [back_rank_mate] Mate del pasillo
        [mate] Mate
        [promotion] Coronación
        [stalemate] Ahogado
       *[material] Otra ganancia de material
    }
report-flaw =
    { $flaw ->
        [threat] Amenaza no vista
        [king_safety] Seguridad del rey
        [passed_pawn] Peón pasado
        [weak_pawn] Peón débil
        [passive_piece] Pieza pasiva
        [active_piece] Casilla fuerte
       *[exchange] Cambio equivocado
    }
report-unexplained = Sin causa encontrada
report-time-left =
    { $range ->
        [0] Menos de 10 segundos
        [1] De 10 a 30 segundos
        [2] De 30 a 60 segundos
        [3] De 1 a 3 minutos
        [4] De 3 a 10 minutos
       *[5] 10 minutos o más
    }
report-opening-as = { $opening }, con { WORD($side, form: "the") }
report-no-opening = Apertura sin nombre
`,"../../../locale/messages/es/rules.ftl":`### The rules of the variants.

rules-play = Jugar: { WORD($variant) }
rules-link = Reglas
rules-chess960-summary = La primera fila se baraja.
rules-chess960-1 = Las piezas que hay tras los peones empiezan en uno de 960 órdenes, el mismo para ambos bandos.
rules-chess960-2 = Para enrocar, lleva el rey sobre su torre. Acaban donde acabarían en el ajedrez.
rules-chess960-3 = Todo lo demás es como en el ajedrez.
rules-antichess-summary = Pierde todas tus piezas para ganar.
rules-antichess-1 = Ganas cuando te quedas sin piezas o sin jugadas.
rules-antichess-2 = Si puedes capturar, debes hacerlo. Entre varias capturas puedes elegir.
rules-antichess-3 = El rey es una pieza más: no hay jaque ni enroque, y un peón puede convertirse en rey.
rules-antichess-4 = La misma posición tres veces, o cincuenta jugadas sin capturas ni movimientos de peón, son tablas. También si solo quedan alfiles que nunca pueden encontrarse.
rules-chaturanga-summary = El antepasado del ajedrez, con elefantes.
rules-chaturanga-1 = Gana quien da jaque mate o deja al rival sin jugadas. Un rey que se queda solo sigue jugando.
rules-chaturanga-2 = El rey, las torres y los caballos se mueven como en el ajedrez. No hay enroque.
rules-chaturanga-3 = La misma posición tres veces, o setenta jugadas sin capturas ni movimientos de peón, son tablas.
rules-chaturanga-queen = La alferza, que se escribe Q, avanza una casilla en diagonal.
rules-chaturanga-bishop = El elefante, que se escribe B, salta justo dos casillas en diagonal, por encima de cualquier pieza.
rules-chaturanga-pawn = El peón nunca avanza dos casillas, y en la última fila se convierte en alferza.
rules-raumschach-summary = Ajedrez en tres dimensiones.
rules-raumschach-1 = Los cinco tableros son los niveles de un cubo, de A, abajo, a E, arriba. Una casilla se nombra por nivel, columna y fila, como Cc3, y una jugada por sus dos casillas.
rules-raumschach-2 = Gana el jaque mate. No hay enroque, avance doble ni captura al paso.
rules-raumschach-3 = Son tablas el ahogado, dos reyes solos, la misma posición tres veces y cincuenta jugadas sin capturas ni movimientos de peón.
rules-raumschach-rook = La torre cambia de nivel, de columna o de fila, solo una cosa: sale por las caras de su casilla.
rules-raumschach-bishop = El alfil cambia dos de ellas en la misma medida: sale por las aristas.
rules-raumschach-unicorn = El unicornio cambia las tres en la misma medida: sale por los vértices.
rules-raumschach-queen = La dama se mueve como cualquiera de esos tres, y el rey, un paso en las mismas direcciones.
rules-raumschach-knight = El caballo salta dos casillas por un eje y una por otro.
rules-raumschach-pawn = El peón avanza una fila, o un nivel hacia el rival. Desde Cc3, un peón blanco captura en Cb4, Cd4, Db3, Dd3 y Dc4. Corona en la fila donde empezó el rey rival, en cualquier pieza menos un rey.
`,"../../../locale/messages/es/shell.ftl":`### What surrounds every page, and the board.

shell-play = Jugar
shell-learn = Aprender
shell-analysis = Análisis
shell-games = Partidas
shell-new-game = Nueva partida
shell-you = Tú
shell-settings = Ajustes
shell-language = Idioma
shell-language-auto = El del navegador
shell-model-written = Las traducciones las ha escrito un modelo de lenguaje y pueden tener errores.
shell-theme = Tema
shell-theme-auto = El del sistema
shell-theme-light = Claro
shell-theme-dark = Oscuro
shell-sound = Sonido
shell-close = Cerrar
shell-cancel = Cancelar
shell-undo = Deshacer
shell-back = Volver
shell-retry = Reintentar
shell-loading = Cargando…
shell-error = Algo ha fallado
shell-no-such-page = Esa página no existe.
shell-not-sent = Ferz no ha podido leer eso.
shell-unexpected = La página tiene un fallo. Recárgala: tu trabajo está guardado.
shell-connection-lost = Reconectando… ¿Sigue en marcha «ferz serve»?
shell-connection-locked = Abre la dirección completa que mostró «ferz serve».

## The board

board-label = Tablero. Las flechas cambian de casilla; Intro levanta y suelta la pieza.
board-cube-label = Cinco niveles. Las flechas recorren uno; Re Pág y Av Pág cambian de nivel.
board-cube-legend = A es la base del cubo y E, la cima. Señala una casilla para ver las de arriba y las de abajo.
board-level = Nivel { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Coronar { WORD($piece, form: "a") }
board-picked-up = Pieza levantada de { $square }
board-flip = Girar el tablero
board-first = Inicio de la partida
board-previous = Jugada anterior
board-next = Jugada siguiente
board-last = Última jugada
board-moves = Jugadas
board-type-move = Escribe una jugada
`,"../../../locale/messages/es/words.ftl":`### Piezas, bandos y variantes, para WORD(). Se tutea al lector.

word-pawn = peón
    .the = el peón
    .a = un peón
    .your = tu peón
    .of = del peón
    .to = al peón
    .plural = peones
    .gender = masculine
word-knight = caballo
    .the = el caballo
    .a = un caballo
    .your = tu caballo
    .of = del caballo
    .to = al caballo
    .plural = caballos
    .gender = masculine
word-bishop = alfil
    .the = el alfil
    .a = un alfil
    .your = tu alfil
    .of = del alfil
    .to = al alfil
    .plural = alfiles
    .gender = masculine
word-rook = torre
    .the = la torre
    .a = una torre
    .your = tu torre
    .of = de la torre
    .to = a la torre
    .plural = torres
    .gender = feminine
word-queen = dama
    .the = la dama
    .a = una dama
    .your = tu dama
    .of = de la dama
    .to = a la dama
    .plural = damas
    .gender = feminine
word-king = rey
    .the = el rey
    .a = un rey
    .your = tu rey
    .of = del rey
    .to = al rey
    .plural = reyes
    .gender = masculine
word-unicorn = unicornio
    .the = el unicornio
    .a = un unicornio
    .your = tu unicornio
    .of = del unicornio
    .to = al unicornio
    .plural = unicornios
    .gender = masculine
word-elephant = elefante
    .the = el elefante
    .a = un elefante
    .your = tu elefante
    .of = del elefante
    .to = al elefante
    .plural = elefantes
    .gender = masculine
word-ferz = alferza
    .the = la alferza
    .a = una alferza
    .your = tu alferza
    .of = de la alferza
    .to = a la alferza
    .plural = alferzas
    .gender = feminine
word-white = Blancas
    .the = las blancas
    .masculine = blanco
    .feminine = blanca
word-black = Negras
    .the = las negras
    .masculine = negro
    .feminine = negra

word-chess = Ajedrez
word-chess960 = Ajedrez 960
word-antichess = Antiajedrez
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } de { $square }
`,"../../../locale/messages/fr/analysis.ftl":`analysis-untitled = Échiquier sans nom
analysis-empty = Déplace les pièces, ou colle ou dépose un FEN ou un PGN.
analysis-boards = Échiquiers
analysis-new = Nouveau
analysis-new-board = Nouvel échiquier
analysis-open = Ouvrir
analysis-save = Enregistrer
analysis-edit = Modifier
analysis-play = Jouer d’ici
analysis-done = Terminé
analysis-redo = Rétablir
analysis-notes = Notes
analysis-comment = Commenter
analysis-comment-on = Commentaire sur { $move }
analysis-comment-before = Commentaire avant { $move }
analysis-comment-start = Commentaire sur la position de départ
analysis-promote = Promouvoir la variante
analysis-main-line = Principale
analysis-make-main-line = En faire la ligne principale
analysis-delete = Supprimer
analysis-delete-from-here = Supprimer à partir d’ici
analysis-deleted =
    { $count ->
        [one] { $count } coup supprimé.
       *[other] { $count } coups supprimés.
    }
analysis-previous-kept = Ton autre analyse reste dans «\xA0Échiquiers\xA0».
analysis-changed = Cet échiquier a changé ailleurs et il est maintenant à jour. Regarde, puis réessaie.
analysis-played = Cette partie reste telle qu’elle a été jouée. Tu peux changer ses coups dans une copie.
analysis-twin = Cette même partie est déjà dans tes parties.
analysis-too-large = C’est plus qu’une partie ne peut contenir\xA0: rien n’a été changé.
analysis-full = Un échiquier contient au plus { $most } coups, variantes comprises.
analysis-unkept = Cet échiquier disparaîtra à l’arrêt de Ferz\xA0: télécharge ce dont tu as besoin. { $why }
analysis-no-board = Cet échiquier n’existe pas. S’il a été supprimé, regarde dans «\xA0Échiquiers\xA0».
analysis-no-boards = Chaque échiquier sur lequel tu travailles est gardé ici.
analysis-find-board = Chercher un échiquier
analysis-board-open = Ouvert
analysis-board-stored = Dans tes parties
analysis-board-deleted = L’échiquier a été supprimé.
analysis-open-title = Ouvrir une position ou une partie
analysis-paste = Colle un FEN ou un PGN
analysis-choose-file = Choisir un fichier…
analysis-which-game = Quelle partie\xA0?
analysis-first-games = Voici les { $shown } premières sur { $total }. Pour toutes les voir, importe le fichier dans «\xA0Parties\xA0».
analysis-save-title = Enregistrer ou partager
analysis-kept-as-board = Chaque changement est gardé dans «\xA0Échiquiers\xA0». Parmi tes parties, il serait trouvé par les recherches et compté par l’explorateur.
analysis-kept-as-game = C’est une de tes parties. Chaque changement y est enregistré.
analysis-store = Ajouter à mes parties
analysis-make-copy = Faire une copie
analysis-copy-fen = Copier le FEN
analysis-copy-pgn = Copier le PGN
analysis-download = Télécharger
analysis-details = Nom et détails

## Tags

tag-event = Nom ou tournoi
tag-white = Blancs
tag-black = Noirs
tag-whiteelo = Elo des Blancs
tag-blackelo = Elo des Noirs
tag-date = Date
tag-site = Lieu
tag-round = Ronde
tag-result = Résultat
tag-no-result = Aucun
tag-too-long = Un nom peut avoir au plus { $most } lettres.
tag-bad-date = Écris la date en commençant par l’année, comme 2024.12.31. L’année seule suffit.
tag-bad-rating = Un Elo est un nombre entier, comme 1500.
tag-result-forced = La partie se termine sur l’échiquier, ce qui fixe son résultat.

## The engine and the explorer

engine-switch = Moteur
engine-threat = Menace
engine-lines = Lignes
engine-line-count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
engine-every-move = Toutes
engine-thinking = Calcul…
engine-over = La partie est terminée.
engine-depth = Profondeur { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = en mémoire
engine-deeper = Approfondir
engine-threat-is-check = En échec, la menace est l’échec lui-même.
engine-not-kept = ces lignes ne peuvent pas être gardées
explorer-title = Explorateur
explorer-none = Aucune de tes parties ne continue à partir d’ici.
explorer-list = Voir ces parties
explorer-results = Victoires des Blancs\xA0: { $white }. Nulles\xA0: { $draws }. Victoires des Noirs\xA0: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Bon coup
glyph-2 = Erreur
glyph-3 = Coup brillant
glyph-4 = Gaffe
glyph-5 = Coup intéressant
glyph-6 = Coup douteux
glyph-7 = Seul coup
glyph-22 = Zugzwang
glyph-10 = Position égale
glyph-13 = Position incertaine
glyph-14 = Léger avantage aux Blancs
glyph-15 = Léger avantage aux Noirs
glyph-16 = Avantage aux Blancs
glyph-17 = Avantage aux Noirs
glyph-18 = Les Blancs gagnent
glyph-19 = Les Noirs gagnent
glyph-146 = Nouveauté
glyph-32 = Avance de développement
glyph-36 = Initiative
glyph-40 = Attaque
glyph-132 = Contre-jeu
glyph-138 = Zeitnot
glyph-44 = Avec compensation
glyph-140 = Avec l’idée
`,"../../../locale/messages/fr/coach.ftl":`### Les mises en garde de l’entraîneur.

coach-loses-by-force = Cela perd de façon forcée, en commençant par { $line }.
coach-had-win = Tu avais un gain forcé. Regarde encore\xA0!
coach-had-mate-at-once = Tu pouvais faire échec et mat. Regarde encore\xA0!
coach-had-mate = Tu avais un mat en { $count } coups.
coach-allows-mate-at-once = Cela permet un mat immédiat\xA0: { $line }.
coach-allows-mate = Cela permet un mat en { $count }, en commençant par { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } en { $from } peut prendre { WORD($piece, form: "your") } en { $square }.
coach-had-material = Là, tu pouvais gagner du matériel.
coach-had-better = Tu avais un bien meilleur coup.
`,"../../../locale/messages/fr/editor.ftl":`editor-title = Éditeur de position
editor-help = Glisse une pièce sur l’échiquier, ou choisis-en une et touche des cases. Sors-la de l’échiquier pour la retirer.
editor-hand = Déplacer des pièces
editor-remove = Retirer des pièces
editor-analyse = Analyser
editor-find = Chercher des parties
editor-turn = Trait
editor-en-passant = Prise en passant
editor-castling = Roque
editor-start = Position initiale
editor-empty = Vider
editor-impossible = Aucune partie ne peut mener ici. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } n’ont pas de roi.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } ont plus d’un roi.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } ont plus de 16 pièces.
position-kings-touch = Les rois ne peuvent pas se toucher.
position-pawn-on-edge = Un pion ne peut pas être en { $square }, sur la première ou la dernière rangée.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } sont en échec, mais c’est à l’autre camp de jouer.
position-castling = Le roque avec une tour en { $square } n’est pas possible ici.
position-en-passant = Aucun pion ne peut venir de passer par { $square }.
position-invalid = Les règles ne permettent pas cette position.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } ont { $count } pions, et n’en ont que 8 au départ.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } ont plus de pièces en trop que de pions qui ont pu être promus.
position-pawn-files = Pour atteindre leurs colonnes, les pions { WORD($side, form: "of") } auraient dû prendre plus de pièces qu’il n’en manque à l’autre camp.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } sont mis en échec par { $count } pièces, et un coup ne peut faire échec qu’avec deux.
position-impossible-check = Aucun coup n’a pu donner cet échec { WORD($side, form: "to") }.

## FEN

fen-character = Le FEN contient «\xA0{ $letter }\xA0», qui n’est pas une pièce.
fen-rank-length = La rangée { $rank } du FEN n’a pas 8 cases.
fen-rank-count = Le FEN n’a pas 8 rangées.
fen-turn = Dans un FEN, le trait s’écrit w ou b.
fen-castling = Dans un FEN, les roques sont des lettres de KQkq, des colonnes ou un tiret.
fen-en-passant = Dans un FEN, la prise en passant est une case ou un tiret.
fen-counter = Un FEN se termine par deux nombres de 0 à 65535.
fen-extra = Le FEN a plus de six parties.
`,"../../../locale/messages/fr/errors.ftl":`## The store

error-no-game = Il n’y a pas de partie { $id }.
error-disk-full = Le disque est plein. Tout ce qui était enregistré est intact. Fais de la place, puis réessaie.
error-store-damaged = Le fichier de tes parties est abîmé et n’a pas été modifié. Restaure une copie, ou sauve ce qui est lisible avec «\xA0ferz games export\xA0».
error-store-foreign = Le fichier d’un autre programme occupe la place de tes parties, et n’a pas été modifié. «\xA0ferz games list\xA0» indique lequel déplacer.
error-store-newer = Tes parties ont été enregistrées par un Ferz plus récent. Mets Ferz à jour pour les ouvrir.
error-store-busy = Un autre programme utilise tes parties. Réessaie dans un instant.
error-store-unreachable = Ferz ne peut pas lire ou écrire le fichier de tes parties. Son dossier est peut-être en lecture seule, ou le disque plein.
error-game-lost = La partie { $id } se trouve dans une zone abîmée du fichier et est illisible.
error-game-changed = La partie { $id } a été modifiée ou supprimée ailleurs.
error-game-not-played = La partie { $id } a été importée, pas jouée ici. Ouvre-la depuis Parties.
error-game-not-chess = La partie { $id } est de la variante { WORD($variant) }\xA0; ici, seuls les échecs et le Chess960 sont possibles.
error-game-unplayable = La partie { $id } a une position ou des règles que Ferz ne sait pas jouer. Elle est conservée et peut être exportée.

## The server

error-no-page = Cette page n’existe pas.
error-not-understood = Ferz n’a pas compris. Vérifie l’adresse, ou recharge la page.
error-unexpected = Quelque chose n’a pas marché. Les détails sont dans la fenêtre où Ferz a été lancé.
error-too-large = Cela dépasse { $megabytes } Mo. Pour les gros fichiers, utilise «\xA0ferz games import\xA0».
error-too-large-unpacked = Cela dépasse { $megabytes } Mo une fois décompressé. Pour les gros fichiers, utilise «\xA0ferz games import\xA0».
error-too-much = C’est plus que Ferz n’accepte en une fois.
error-too-many-tabs = Ferz réfléchit déjà dans trop d’onglets. Ferme-en un, puis réessaie.
error-crashed = La recherche a planté\xA0; merci de signaler la position. Tes parties sont enregistrées.

## Who may come in

error-other-host = Ferz ne répond qu’aux adresses http://127.0.0.1:{ $port } et http://localhost:{ $port }.
error-other-site = Ferz ne répond qu’à sa propre page.
error-private = Ce Ferz est privé. Ouvre l’adresse complète affichée par «\xA0ferz serve\xA0».
error-locked-title = Ce Ferz est privé
error-locked-yours = Si c’est toi qui l’as lancé, ouvre l’adresse complète affichée par { $command }, avec son { $secret }. Le navigateur la retiendra dans un cookie, et tes favoris fonctionneront.
error-locked-theirs = Si c’est quelqu’un d’autre, lance toi-même { $command } pour avoir le tien.
`,"../../../locale/messages/fr/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Nulle par pat\xA0: aucun coup légal, et pas d’échec
    [insufficient_material] Nulle\xA0: aucun camp n’a assez de matériel pour gagner
    [dead_position] Nulle\xA0: aucun camp ne peut plus mater
    [resignation] Nulle\xA0: un camp a abandonné, mais l’autre ne pouvait pas gagner
    [fifty_moves] Nulle\xA0: cinquante coups sans prise ni coup de pion
    [seventy_five_moves] Nulle\xA0: soixante-quinze coups sans prise ni coup de pion
    [threefold_repetition] Nulle\xA0: trois fois la même position
    [fivefold_repetition] Nulle\xA0: cinq fois la même position
    [seventy_moves] Nulle\xA0: soixante-dix coups sans prise ni coup de pion
    [agreement] Nulle par accord mutuel
    [time] Nulle\xA0: le temps est écoulé, mais l’autre camp ne pouvait pas gagner
    [adjudication] Nulle par décision de l’arbitre
   *[other] Partie nulle
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] gagnent par échec et mat
    [stalemate] gagnent par pat
    [all_pieces_lost] gagnent en perdant toutes leurs pièces
    [resignation] gagnent\xA0: { WORD($loser, form: "the") } ont abandonné
    [time] gagnent\xA0: { WORD($loser, form: "the") } ont dépassé leur temps
    [forfeit] gagnent\xA0: { WORD($loser, form: "the") } ont enfreint une règle
    [abandoned] gagnent\xA0: { WORD($loser, form: "the") } ont quitté la partie
    [adjudication] gagnent par décision de l’arbitre
   *[other] gagnent
}

## Why a command did nothing

refusal-game-over = La partie est terminée.
refusal-not-your-turn = Ce n’est pas encore à toi.
refusal-coach-is-waiting = Réponds d’abord à l’entraîneur\xA0: reprends ton coup, ou garde-le.
refusal-no-warning = L’entraîneur n’a rien signalé.
refusal-nothing-to-undo = Il n’y a aucun coup à reprendre.
refusal-nothing-to-redo = Il n’y a aucun coup à rejouer.
refusal-not-thinking = Ferz ne réfléchit pas\xA0: c’est à toi.
refusal-no-offer = Personne n’a proposé la nulle.
refusal-no-claim = Pour réclamer la nulle, il faut trois fois la même position, ou cinquante coups sans prise ni coup de pion.
refusal-which-side = Lequel de vous deux\xA0?
refusal-not-your-side = C’est Ferz qui joue ce camp.
refusal-overtaken = La partie avait déjà avancé. Regarde à nouveau.

## News

play-declined = Ferz refuse la nulle et préfère continuer.
play-changed-elsewhere = Cette partie a été modifiée ailleurs\xA0: elle continue ici sous le numéro { $id }.
play-branched = La partie { $id } est conservée avec son résultat. Celle-ci est une nouvelle partie.
play-crash-move = Ferz a dû jouer sans réfléchir\xA0: { $cause }.
play-crash-coach = L’entraîneur n’a pas pu vérifier ce coup\xA0: { $cause }.
play-crash-offer = Ferz n’a pas pu examiner ta proposition et continue\xA0: { $cause }.
play-crash-hint = Il n’y a pas d’indice\xA0: { $cause }.
play-crash-evaluation = Il n’y a pas d’évaluation\xA0: { $cause }.
`,"../../../locale/messages/fr/games.ftl":`games-import = Importer un PGN…
games-export = Exporter en PGN
games-importing = Importation…
games-imported =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
games-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
games-bad =
    { $count ->
        [one] { $count } a été laissée de côté.
       *[other] { $count } ont été laissées de côté.
    }
games-by-player = Joueur
games-by-opening = Ouverture
games-by-fen = Position (FEN)
games-set-up = Placer une position
games-order = Ordre
games-order-date = Les plus récentes
games-order-added = Les dernières ajoutées
games-none = Chaque partie que tu joues est gardée ici. Tu peux aussi déposer un fichier PGN sur cette page.
games-no-match = Aucune partie ne correspond.
games-similar = Tu cherches peut-être\xA0:
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-range = { $first }–{ $last } sur { $total }
games-newer = Plus récentes
games-older = Plus anciennes
games-untitled = Partie sans nom
games-resume = Reprendre
games-review = Bilan
games-delete = Supprimer { $title }
games-deleted = Partie supprimée\xA0: { $title }.
games-only-chess = L’échiquier d’analyse et le bilan sont réservés aux échecs et aux échecs 960.
trash-title = Supprimé récemment ({ $count })
trash-kept = Ce que tu supprimes reste ici 30 jours.
trash-restore = Restaurer
trash-empty = Supprimer pour de bon
trash-empty-question = Tout supprimer pour de bon\xA0? Ce sera définitif.

## What was wrong with a file

read-in-game = Partie { $game }, ligne { $line }\xA0: { $problem }
read-at-line = Ligne { $line }\xA0: { $problem }
read-nothing = Il n’y a là ni FEN ni PGN.
read-no-games = Il n’y a là aucune partie.
read-broken-file = Le fichier est abîmé ou n’est pas du texte, et la suite est illisible.
read-encoding = Le fichier n’est pas en UTF-8\xA0: des noms peuvent être déformés. Dans ce cas, enregistre-le en UTF-8 et réessaie.
read-no-start = La partie n’a pas de position de départ.
read-unreadable = «\xA0{ $text }\xA0» est illisible.
read-large-game = La partie est trop grande.
read-variant = La partie est de la variante «\xA0{ $name }\xA0», que l’échiquier d’analyse ne peut pas montrer. Tu peux l’importer dans «\xA0Parties\xA0».
read-skipped =
    { $count ->
        [one] { $count } ligne de texte hors des parties a été ignorée.
       *[other] { $count } lignes de texte hors des parties ont été ignorées.
    }
read-repeated-tag = La balise { $name } figure deux fois. La première est gardée en commentaire.
read-mended = La position a été corrigée. { $why }
read-move-number = Le coup { $expected } porte le numéro { $found }\xA0: il manque peut-être des coups.
read-no-result = Les coups se terminent sans résultat\xA0: la partie est peut-être tronquée.
read-two-results = Le résultat est donné comme { $tag } et comme { $moves }. Le premier est gardé.
read-damaged = «\xA0{ $text }\xA0» ne peut pas être joué ou lu, et reste en commentaire.
read-language = Les lettres des pièces ont été lues dans une autre langue que l’anglais.
read-impossible-result = Le résultat { $result } ne correspond pas à la position finale.
read-unchecked = Ferz ne peut pas rejouer cette partie et la garde telle qu’elle est écrite.
`,"../../../locale/messages/fr/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } en { $square }
       *[theirs] { WORD($other, form: "the") } en { $square }
    }
illegal-empty-square = Il n’y a pas de pièce en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } en { $square } est { WORD($owner, form: "to") }, et le trait est { WORD($mover, form: "to") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } est déjà en { $square }.
illegal-own-piece = Tu ne peux pas prendre { WORD($other, form: "your") } en { $square }\xA0: c’est une pièce de ton camp.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } ne peut pas sauter\xA0: { illegal-blocker } barre le chemin.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } en { $square } ne peut pas sauter, et une pièce barre le chemin.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Le cavalier se déplace en L\xA0: deux cases dans un sens, puis une de côté.
        [bishop] Le fou ne se déplace qu’en diagonale.
        [rook] La tour ne se déplace qu’en ligne droite\xA0: en avant, en arrière ou de côté.
        [queen] La dame ne se déplace qu’en ligne droite ou en diagonale.
        [elephant] L’éléphant saute exactement deux cases en diagonale.
        [ferz] Le fers fait un pas en diagonale.
        [pawn] Le pion avance d’une case, jamais de deux, et prend en diagonale.
       *[king] Le roi ne se déplace que d’une case à la fois.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Le pion avance d’une rangée ou d’un niveau vers l’adversaire, et prend d’un pas en diagonale dans ce sens.
        [knight] Le cavalier saute de deux cases sur un axe et d’une sur un autre.
        [bishop] Le fou change d’autant deux de ces trois choses\xA0: niveau, colonne et rangée.
        [rook] La tour change seulement de niveau, de colonne ou de rangée.
        [queen] La dame se déplace comme une tour, un fou ou une licorne.
        [unicorn] La licorne change à la fois, et d’autant, de niveau, de colonne et de rangée.
       *[king] Le roi fait un pas dans n’importe quelle direction.
    }
illegal-pawn-backwards = Un pion ne recule jamais.
illegal-pawn-sideways = Un pion ne va jamais de côté.
illegal-pawn-double-step = Un pion ne peut avancer de deux cases que depuis sa case de départ.
illegal-pawn-too-far = C’est trop loin. Un pion avance d’une case, ou de deux depuis sa case de départ.
illegal-pawn-blocked =
    Ton pion est bloqué par { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Un pion ne prend qu’en diagonale.
    }
illegal-en-passant = La prise en passant n’est permise que juste après que ce pion a avancé de deux cases.
illegal-pawn-no-capture = Un pion ne va en diagonale que pour prendre, et il n’y a rien en { $square }.
illegal-pawn-astray = Un pion avance tout droit, et prend d’une case en diagonale vers l’avant.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dame, tour, fou, cavalier ou roi
        [raumschach] dame, tour, fou, cavalier ou licorne
        [chaturanga] fers
       *[chess] dame, tour, fou ou cavalier
    }
illegal-promotion-needed = Indique ce que devient le pion\xA0: { illegal-promotions }, par exemple { $example }.
illegal-promotion-choice = Un pion ne peut devenir que { illegal-promotions }.
illegal-promotion-early = Seul un pion qui atteint la dernière rangée est promu.

## The king

illegal-kings-touch = Deux rois ne peuvent jamais se toucher.
illegal-protected = Ton roi serait en échec\xA0: { WORD($enemy, form: "the") } en { $from } protège { WORD($other, form: "the") } en { $square }.
illegal-into-check = Ton roi serait mis en échec par { WORD($enemy, form: "the") } en { $from }.
illegal-double-check = Ton roi resterait en échec\xA0: sur un échec double, c’est le roi qui doit bouger.
illegal-still-in-check = Ton roi resterait sous l’échec { WORD($enemy, form: "of") } en { $from }.
illegal-pinned = Ton roi serait en échec\xA0: { WORD($enemy, form: "the") } en { $from } cloue { WORD($piece, form: "your") }.
illegal-in-check = Ton roi serait en échec.

## Castling

illegal-castling-rook-moved = Tu ne peux pas roquer de ce côté\xA0: la tour a déjà bougé ou n’est plus là.
illegal-castling-no-right = Tu ne peux pas roquer\xA0: ton roi a déjà bougé, ou les deux tours ont bougé ou ne sont plus là.
illegal-castling-blocked = Tu ne peux pas encore roquer\xA0: { illegal-blocker } barre le chemin.
illegal-castling-in-check = Tu ne peux pas roquer quand ton roi est en échec.
illegal-castling-into-check = Tu ne peux pas roquer pour te mettre en échec\xA0: { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-through-check = Tu ne peux pas roquer en traversant une case attaquée\xA0: { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-in-variant = Il n’y a pas de roque dans la variante { WORD($variant) }.
illegal-must-capture = La prise est obligatoire\xA0: { WORD($piece, form: "your") } en { $square } peut jouer { $example }.

## Typed moves

illegal-unreadable = Ce n’est pas un coup. Écris par exemple { $example }, Nf3 ou g1f3.
illegal-unreadable-in-space = Ce n’est pas un coup. Indique les deux cases, par exemple Bc2 Cc2.
illegal-ambiguous = Plusieurs { WORD($piece, form: "plural") } peuvent aller en { $square }\xA0: écris { $others } ou { $last }.
illegal-none-reaches = Tu n’as pas de { WORD($piece) } qui puisse atteindre { $square }. { $rule }
illegal-none-on-file = Tu n’as pas de { WORD($piece) } sur la colonne { $file }.
illegal-none-there = Tu n’as pas de { WORD($piece) } à cet endroit.
illegal-none = Tu n’as pas de { WORD($piece) }.
illegal-none-for-square = Tu n’as pas { WORD($piece, form: "a") } qui puisse aller en { $square }.
`,"../../../locale/messages/fr/learn.ftl":`## The page

learn-title = Apprendre
learn-heading = Apprends les échecs en jouant
learn-stars =
    { $solved } { $solved ->
        [one] étoile
       *[other] étoiles
    } sur { $total }
learn-begin = Commencer\xA0: { $lesson }
learn-continue = Continuer\xA0: { $lesson }
learn-other-games = Autres jeux
learn-all-lessons = Toutes les leçons
learn-tasks = Exercices
learn-task = Exercice { $number }
learn-task-solved = Exercice { $number }, réussi
learn-stars-at = Étoiles\xA0: { $squares }.
learn-hint = Indice
learn-again = Recommencer
learn-take-back = Reprendre le coup
learn-next = Suivant
learn-next-lesson = Suivant\xA0: { $lesson }
learn-first-game = Joue ta première partie
learn-no-lesson = Cette leçon n’existe pas.
learn-unsaved = Tes étoiles ne peuvent pas être enregistrées. { $why }

## Hints and refusals

learn-hint-move = Déplace { WORD($piece, form: "your") } de { $from } en { $to }.
learn-hint-promotion = Déplace ton pion de { $from } en { $to }, et fais-en { WORD($piece, form: "a") }.
learn-other-piece = Dans cette leçon, déplace { WORD($piece, form: "your") }.
learn-over = Cet essai est terminé.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Les Noirs ont joué { WORD($piece, form: "the") } de { $from } en { $to }.
learn-well-done = Bravo\xA0!
learn-enough = Cela fait assez de coups. Recommence du début.
learn-pawn-past = Un pion ne recule jamais\xA0: il ne peut donc plus tous les prendre.
learn-no-capture = Ce coup ne prend rien.
learn-check = Échec\xA0!
learn-no-check = Cela n’attaque pas le roi.
learn-escaped = Tu n’es plus en échec. Bravo\xA0!
learn-mated = C’est permis, mais les Noirs font alors échec et mat.
learn-checkmate = Échec et mat\xA0! Bravo.
learn-way-out = C’est un échec, mais les Noirs ont une parade.
learn-mate-needs-check = Ce n’est pas un échec, donc ce n’est pas un mat.
learn-stalemated = Pat\xA0: les Noirs ne sont pas en échec mais n’ont aucun coup, donc la partie est seulement nulle.
learn-castled = Tu as roqué. Bravo\xA0!
learn-not-castled = Ce n’est pas un roque. Déplace le roi de deux cases vers une tour.
learn-promoted = Pion promu. Bravo\xA0!
learn-promoted-weakly = Pion promu\xA0! Mais un roi et { WORD($piece, form: "a") } seuls ne peuvent pas mater. Dans une partie, choisis ici la dame.
learn-not-promoted = Aucun pion n’a été promu. Avance le pion sur la dernière rangée.
learn-en-passant = Voilà la prise en passant\xA0!
learn-not-en-passant = Ce n’est pas une prise en passant. Joue ton pion en diagonale, sur la case que le pion noir a sautée.
learn-stalemate = Pat\xA0: partie nulle.
learn-can-move = Les Noirs peuvent encore jouer.
learn-drawn = Partie nulle. Bravo\xA0!
learn-not-drawn = La partie n’est pas encore finie, car les Noirs ont encore un pion.
learn-repeated = Trois fois la même position\xA0: partie nulle. Ouf\xA0!
learn-free-move = Ce n’est pas un échec\xA0: les Noirs ont les mains libres et sont gagnants. Fais échec à chaque coup.
learn-piece-taken = Les Noirs prennent { WORD($piece, form: "your") }. Garde tes pièces protégées, ou hors de portée.
learn-piece-doomed = Tu ne peux plus mater en gardant toutes tes pièces.
learn-in-circles = La même position est revenue trois fois\xA0: les Noirs réclament la nulle.
learn-too-slow = C’est trop lent\xA0: les Noirs peuvent maintenant tenir jusqu’aux cinquante coups, et la partie sera nulle.
learn-no-hint = Aucun coup ne sauve cet essai. Reprends un coup, ou recommence.
`,"../../../locale/messages/fr/lessons.ftl":`## Sections

lesson-section-pieces = La marche des pièces
lesson-section-king = Échec et mat
lesson-section-rules = Les règles spéciales
lesson-section-mates = Tes premiers mats

## How the pieces move

lesson-rook = La tour
lesson-rook-summary = Elle va en ligne droite
lesson-rook-1 = La tour se déplace en ligne droite, aussi loin qu’elle veut. Touche la tour, puis l’étoile.
lesson-rook-2 = Elle va en haut, en bas, à gauche ou à droite. Ramasse toutes les étoiles.
lesson-rook-3 = Elle ne peut pas sauter par-dessus une pièce. Elle prend une pièce adverse en se posant à sa place. Prends les deux pièces noires.
lesson-bishop = Le fou
lesson-bishop-summary = Il va en diagonale
lesson-bishop-1 = Le fou se déplace en diagonale, aussi loin qu’il veut. Va sur l’étoile.
lesson-bishop-2 = Un fou reste toujours sur la même couleur\xA0: il te faut donc les deux pour ramasser ces étoiles.
lesson-bishop-3 = Comme la tour, il ne peut pas sauter. Prends les deux pièces noires.
lesson-queen = La dame
lesson-queen-summary = Une tour et un fou à la fois
lesson-queen-1 = La dame est la pièce la plus forte. Elle va en ligne droite ou en diagonale. Ramasse les étoiles.
lesson-queen-2 = Prends toutes les pièces noires.
lesson-king = Le roi
lesson-king-summary = Un pas à la fois
lesson-king-1 = Le roi se déplace d’une case dans n’importe quelle direction. Ramasse les étoiles.
lesson-king-2 = Le roi ne peut jamais aller là où il pourrait être pris. Prends le cavalier qui n’est pas protégé.
lesson-knight = Le cavalier
lesson-knight-summary = Il saute en L
lesson-knight-1 = Le cavalier se déplace en L\xA0: deux cases dans un sens, puis une de côté. Ramasse les étoiles.
lesson-knight-2 = C’est la seule pièce qui saute par-dessus les autres. Ramasse les étoiles.
lesson-knight-3 = Il ne prend que sur la case où il se pose. Prends toutes les pièces noires.
lesson-pawn = Le pion
lesson-pawn-summary = En avant, jamais en arrière
lesson-pawn-1 = Le pion avance d’une case. À son premier coup, il peut avancer de deux. Va sur l’étoile.
lesson-pawn-2 = Le pion prend d’une case en diagonale vers l’avant, jamais tout droit. Prends tous les pions noirs.

## Check and mate

lesson-check = L’échec
lesson-check-summary = Attaque le roi, et sauve le tien
lesson-check-1 = Attaquer le roi, c’est faire échec. Fais échec avec ta tour.
lesson-check-2 = Tu es en échec et dois en sortir tout de suite. Il y a trois façons. La première\xA0: déplace ton roi.
lesson-check-3 = La deuxième façon\xA0: interpose une pièce. Choisis une case où ton roi la protège.
lesson-check-4 = La troisième façon\xA0: prends la pièce qui fait échec.
lesson-checkmate = L’échec et mat
lesson-checkmate-summary = Comment gagner une partie
lesson-checkmate-1 = Un échec sans issue est un échec et mat, et gagne la partie. Ce roi est enfermé par ses propres pions. Mate-le.
lesson-checkmate-2 = Un roi ne peut pas prendre une pièce protégée. Mate avec ta dame.
lesson-checkmate-3 = Ta dame et ton fou visent la même case. Mate en un coup.
lesson-checkmate-4 = Même un cavalier peut mater, si le roi n’a pas de place.

## Special rules

lesson-castling = Le roque
lesson-castling-summary = Le roi et une tour bougent ensemble
lesson-castling-1 = Le roque met ton roi à l’abri. Déplace le roi de deux cases vers la tour, qui saute par-dessus lui.
lesson-castling-2 = Aucune des deux pièces ne doit avoir bougé, et les cases entre elles doivent être vides. Roque.
lesson-castling-3 = Le roi ne peut pas roquer s’il est en échec, s’il s’y met, ou s’il traverse une case attaquée. Roque du côté où c’est permis.
lesson-promotion = La promotion
lesson-promotion-summary = Un pion devient une dame
lesson-promotion-1 = Un pion qui atteint l’autre bord devient dame, tour, fou ou cavalier. Promeus le tien.
lesson-promotion-2 = La dame est presque toujours le meilleur choix, mais pas ici. Choisis la pièce qui fait échec et mat.
lesson-en-passant = La prise en passant
lesson-en-passant-summary = Prendre un pion au passage
lesson-en-passant-1 = Le pion noir vient d’avancer de deux cases et s’est posé à côté du tien. Tu peux le prendre comme s’il n’avait avancé que d’une. Fais-le.
lesson-en-passant-2 = Ce n’est permis qu’au coup suivant. Prends le pion qui vient de bouger.
lesson-draws = La partie nulle
lesson-draws-summary = Quand personne ne gagne
lesson-draws-1 = Un joueur qui n’est pas en échec mais n’a aucun coup permis est pat\xA0: la partie est nulle. Méfie-t’en quand tu gagnes\xA0! Mets les Noirs pat.
lesson-draws-2 = Un roi avec un seul cavalier ou un seul fou ne peut jamais mater un roi seul\xA0: la partie est nulle. Termine celle-ci par la nulle en un coup.
lesson-draws-3 = Quand la même position revient trois fois, on peut réclamer la nulle. Les Noirs ont une tour de plus\xA0: sauve-toi en faisant échec sans arrêt.
lesson-draws-4 = Après cinquante coups de chaque camp sans prise ni coup de pion, on peut aussi réclamer la nulle. On peut également en convenir. Voici le cinquantième\xA0: joue n’importe quel coup.

## Your first mates

lesson-two-rooks = Deux tours
lesson-two-rooks-summary = Le mat de l’escalier
lesson-two-rooks-1 = Une tour garde une rangée, et l’autre fait échec sur la dernière. Mate en un coup.
lesson-two-rooks-2 = Fais échec avec chaque tour à tour de rôle pour pousser le roi au bord. S’il s’approche d’une tour, éloigne-la sur sa rangée.
lesson-king-and-queen = Roi et dame
lesson-king-and-queen-summary = Resserre la cage
lesson-king-and-queen-1 = La dame ne peut pas mater seule. Elle a enfermé le roi\xA0: approche le tien, puis mate. Attention au pat.
lesson-king-and-queen-2 = Garde ta dame à un saut de cavalier du roi pour le pousser au bord. Là, laisse-lui deux cases, sinon gare au pat. Amène ton roi, et mate.
lesson-king-and-rook = Roi et tour
lesson-king-and-rook-summary = Le roi doit aider
lesson-king-and-rook-1 = Quand les rois se font face, un échec de la tour le long du bord fait mat.
lesson-king-and-rook-2 = Fais échec de côté quand les rois se font face\xA0: les Noirs doivent reculer. Sinon, suis avec ton roi ou joue un coup d’attente avec la tour.
`,"../../../locale/messages/fr/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partie en cours
setup-resume = Reprendre
setup-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
setup-variant = Variante
setup-play-as = Jouer avec
setup-either = Au hasard
setup-two-people = À deux
setup-level = Niveau
setup-level-is = Niveau\xA0: { $level }
setup-level-random = coups au hasard
setup-level-first = premières parties
setup-level-beginner = débutant
setup-level-casual = joueur occasionnel
setup-level-club = joueur de club
setup-level-strong = fort joueur de club
setup-level-master = maître
setup-level-beyond = au-delà de la plupart des maîtres
setup-level-full = pleine force
setup-clock = Pendule\xA0: minutes + secondes par coup
setup-no-clock = Aucune
setup-own-clock = Autre cadence
setup-coach = Entraîneur\xA0: signaler mes gaffes
setup-evaluation = Montrer qui a l’avantage
setup-more = Plus d’options
setup-start = Partir d’une FEN ou d’un PGN
setup-name = Ton nom
setup-white-name = Nom des Blancs
setup-black-name = Nom des Noirs
setup-odds = Handicap
setup-odds-none = Sans handicap
setup-odds-pawn = Les Blancs rendent un pion
setup-odds-pawn-and-move = Les Noirs rendent un pion
setup-odds-knight = Les Blancs rendent un cavalier
setup-odds-rook = Les Blancs rendent une tour
setup-odds-queen = Les Blancs rendent la dame
setup-draws = Ferz et la nulle
setup-draws-best = Joue le meilleur coup
setup-draws-avoid = Évite la nulle
setup-draws-seek = Joue la nulle
setup-paced = Ferz prend son temps, comme une personne
setup-ponder = À pleine force, Ferz réfléchit sur mon temps
setup-play = Jouer
setup-new-to-chess = Tu débutes aux échecs\xA0?
setup-learn-first = Apprends d’abord les déplacements.
setup-bad-clock = Écris la cadence ainsi\xA0: 15+10 pour 15 minutes et 10 secondes par coup, 40/90 pour 40 coups en 90 minutes, ou 30s pour 30 secondes.
setup-already-over = Il n’y a plus rien à jouer. { $ending }.
setup-null-move = Un camp passe son tour dans cette partie\xA0: on ne peut pas la continuer.
setup-other-variant = Le départ est d’une autre variante\xA0: { WORD($start) }, et non { WORD($chosen) }.
setup-odds-with-start = Un handicap a sa propre position de départ. Choisis le handicap ou ta position, pas les deux.
setup-fen-cube = Une FEN de Raumschach a cinq niveaux de cinq rangées de cinq cases, séparés par une barre verticale.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } doivent avoir un roi, et un seul.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } sont en échec, mais n’ont pas le trait.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } n’ont plus de pièce, mais n’ont pas le trait.
setup-fen-pawn = Un pion ne peut pas être en { $square }.

## A game

play-clock = Pendule { WORD($colour, form: "of") }
play-captures = A gagné\xA0: { $pieces }
play-depth = prof. { $depth }
play-your-move = À toi de jouer.
play-to-move = Trait { WORD($colour, form: "to") }.
play-check = Échec\xA0! { $turn }
play-thinking = Ferz réfléchit…
play-coach-looks = L’entraîneur regarde…
play-hint-is = Indice\xA0: { $san }
play-earlier = Tu regardes un coup précédent.
play-back-to-game = Revenir à la partie
play-disconnected = La partie attend le retour de Ferz.
play-unsaved = Cette partie n’est pas enregistrée. { $cause }
play-reopened = La partie terminée est conservée. Jouer un coup en commence une nouvelle.
play-are-you-sure = Vraiment\xA0?
play-take-it-back = Reprendre mon coup
play-keep-move = Garder mon coup
play-ferz-offers = Ferz propose la nulle.
play-offers = { CAPITAL(WORD($colour, form: "the")) } proposent la nulle.
play-accept = Accepter
play-decline = Refuser
play-may-claim = Tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-may-claim-with = Avec { $san }, tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-claim = Réclamer la nulle
play-you-win = Tu as gagné\xA0!
play-ferz-wins = Ferz a gagné.
play-review = Bilan
play-analyse = Analyser
play-again = Rejouer
play-take-back = Reprendre
play-redo = Refaire
play-hint = Indice
play-move-now = Joue\xA0!
play-draw = Nulle
play-resign = Abandonner
play-resign-question = Abandonner cette partie\xA0?
play-who-resigns = Qui abandonne\xA0?
play-who-offers = Qui propose la nulle\xA0?
play-coach = Entraîneur
play-evaluation = Évaluation
`,"../../../locale/messages/fr/reasons.ftl":`### Pourquoi un coup est bon ou mauvais.

## Morceaux de phrases

reason-piece = { WORD($piece, form: "the") } en { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } et { $second }
reason-plain = { $head }.
reason-detail = { $head }\xA0: { $detail }.
reason-line = { $head }\xA0: { $line }.
reason-starting = { $head }, en commençant par { $line }.
reason-stance =
    { $stance ->
       *[allows] Permet
        [misses] Manque
        [finds] Trouve
    } { $what }

## Évaluations

reason-level = la position est égale ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] ont un léger avantage
        [clear] ont un net avantage
        [winning] sont gagnants
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } ont un mat forcé
reason-with = Avec { $line }, { $standing }.
reason-now = Maintenant, { $standing }.
reason-best = Le meilleur coup était { $line }.

## Mats et nulles

reason-mate = un mat en { $count }
reason-back-rank-mate = un mat du couloir en { $count }
reason-draw =
    Permet une nulle par { $rule ->
        [stalemate] pat
        [repetition] répétition
        [fifty] la règle des cinquante coups
       *[dead] position morte
    }
reason-stalemate = Pat\xA0: { WORD($side, form: "the") } ne sont pas en échec et n’ont aucun coup légal.

## Tactique

reason-motif =
    { $tactic ->
        [fork] une fourchette
        [pin] un clouage
        [skewer] une enfilade
        [discovered_attack] une attaque à la découverte
        [double_check] un échec double
        [removed_defender] l’élimination d’un défenseur
       *[promotion] une promotion
    }
reason-trap =
    { $stance ->
       *[allows] Laisse enfermer une pièce
        [misses] Manque un moyen d’enfermer une pièce
        [finds] Trouve un moyen d’enfermer une pièce
    }
reason-material =
    { $stance ->
       *[allows] Perd du matériel
        [misses] Manque un gain de matériel
        [finds] Trouve un gain de matériel
    }
reason-fork = après { $line }, { $attacker } attaque { $targets }
reason-pin = après { $line }, { $pinned } subit un clouage, car { $behind } se trouve derrière
reason-pinned-guard = après { $line }, { $pinned } ne peut pas prendre en { $square }, car { $behind } se trouve derrière
reason-skewer = après { $line }, { $attacker } attaque { $front }, et { $behind } se trouve derrière
reason-discovery = après { $line }, { $attacker } a la voie libre vers { $target }
reason-double-check = après { $line }, { $checkers } font échec en même temps
reason-trapped = après { $line }, { $piece } est en prise et n’a aucune case sûre
reason-takes-guard = { $line } prend une pièce qui défend { $guarded }
reason-threatens = { $line } menace { $mate }
reason-attacks = { $line } attaque { $targets }
reason-attacks-shield = { $line } attaque { $front }, et { $behind } se trouve derrière
reason-deflects = { $line } dévie { $guard }, qui défendait { $guarded }
reason-free =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } que { $piece } est sans défense.
reason-takeable =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } qu’on peut prendre { $piece } avec profit.
reason-hangs = Met { $piece } en prise, sans aucune défense.
reason-undefended = Laisse { $piece } sans défense.
reason-cheaper = Laisse { $attacker } prendre { $piece }.
reason-outnumbered = Laisse { $piece } sans assez de défenseurs.
reason-bad-trade = Un mauvais échange en { $square }.
reason-no-recapture = Ne reprend pas\xA0: { $line } capture { $piece }.

## Ce qui est gagné

reason-one =
    { $piece ->
        [queen] la dame
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] deux
        [3] trois
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } contre { $given }
reason-some-material = du matériel
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] gagneraient
       *[does] gagnent
    } { $won } par { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion par { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion, en cédant { $given }, par { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient un pion à promotion et gagneraient
       *[does] mènent un pion à promotion et gagnent
    } { $won } par { $line }.
reason-counting = Cela compte ce qui vient d’être pris.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } l’obtiennent aussi après { $line }, mais gagnent moins au total.

## Erreurs tranquilles

reason-threat = Néglige la menace { $line }.
reason-better-plan = Manque un plan plus fort
reason-king-attack = Permet une attaque sur le roi
reason-is-besieged = après { $line }, { $count } pièces, dont la dame, visent les cases qui entourent { $piece }
reason-weak-king = Affaiblit le roi
reason-is-bare = après { $line }, { $piece } n’a aucun pion près de lui sur la colonne { $file }
reason-checks = Expose le roi aux échecs
reason-no-castling = Perd le droit de roquer
reason-passed-pawn = Permet un pion passé
reason-is-passed = après { $line }, aucun pion ne peut arrêter { $piece }
reason-runner = Laisse filer un pion passé
reason-is-far =
    après { $line }, { $piece } est à { $count ->
        [one] un pas
       *[other] { $count } pas
    } de la promotion
reason-weak-pawn = Affaiblit les pions
reason-is-doubled = après { $line }, { $piece } est doublé
reason-is-isolated = après { $line }, { $piece } est isolé
reason-into-pin = Permet un clouage
reason-passive = Laisse une pièce passive
reason-is-shut-in = après { $line }, { $piece } a tout au plus une case sûre où aller
reason-tempo = Laisse chasser une pièce
reason-invasion = Laisse entrer l’adversaire
reason-has-entered = après { $line }, { $piece } se trouve dans le camp adverse
reason-outpost = Cède une case forte
reason-is-outpost = après { $line }, aucun pion ne peut chasser { $piece }
reason-bishop-pair = Cède la paire de fous
reason-has-pair = après { $line }, seuls { WORD($side, form: "the") } ont deux fous
reason-pawn-ending = Entre dans une finale de pions
reason-queen-trade = Permet l’échange des dames

## Éloges

reason-sacrifice = Sacrifie { $piece }\xA0: après { $line }, { $standing }.
reason-mating-sacrifice = Sacrifie { $piece }, et accepter permet le mat\xA0: { $line }.
reason-only-move = Le seul bon coup\xA0: après le meilleur des autres, { $line }, { $standing }.
`,"../../../locale/messages/fr/review.ftl":`### Une partie analysée, ses problèmes et les rapports hors ligne.

review-working = Bilan de la partie en cours…
review-stopped = Le bilan a été interrompu.
review-nothing = Il n’y a pas encore de partie à examiner.
review-no-moves = Cette partie n’a aucun coup.
review-help = Avance avec les flèches, ou choisis un coup ou un point du graphique.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = précision
review-graph = Les chances de gain des Blancs au fil de la partie
review-phase =
    { $phase ->
        [opening] Ouverture
        [middlegame] Milieu de partie
       *[endgame] Finale
    }
review-remarks = Le verdict
review-count-brilliant =
    { $count } { $count ->
        [one] coup brillant
       *[other] coups brillants
    }
review-count-great =
    { $count } { $count ->
        [one] très bon coup
       *[other] très bons coups
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprécision
       *[other] imprécisions
    }
review-count-mistake =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
review-count-blunder =
    { $count } { $count ->
        [one] gaffe
       *[other] gaffes
    }
review-is-book = { $move } est un coup théorique
review-is-forced = { $move } est forcé
review-is-brilliant = { $move } est brillant
review-is-great = { $move } est un très bon coup
review-is-best = { $move } est le meilleur coup
review-is-good = { $move } est bon
review-is-inaccuracy = { $move } est une imprécision
review-is-mistake = { $move } est une erreur
review-is-blunder = { $move } est une gaffe
review-was-best = Le meilleur coup était { $move } ({ $score }).
review-cost =
    { $move } coûte { $count } { $count ->
        [one] point
       *[other] points
    } de chances de gain.
review-line-why = Pourquoi
review-line-better = Mieux
review-next-fault = Faute suivante
review-practise = Problèmes\xA0: { WORD($side) }
review-analyse = Analyser
review-download = Télécharger

## Problèmes

puzzle-title = Apprends de tes erreurs
puzzle-working = Création des problèmes…
puzzle-none = Cette partie ne donne aucun problème\xA0: à aucune des erreurs un meilleur coup ne l’aurait nettement gagnée ou sauvée.
puzzle-back = Retour au bilan
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } jouent et gagnent
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } jouent et sauvent la partie
puzzle-task = La partie a continué par { $move } – trouve un meilleur coup.
puzzle-best = { $move } est le meilleur coup
puzzle-as-good = { $move } est bon aussi
puzzle-wrong = Ce n’est pas { $move }. Réessaie.
puzzle-same = { $move } est le coup de la partie. Réessaie.
puzzle-illegal = Ce coup n’est pas légal ici, ou il est ambigu.
puzzle-hint = Indice
puzzle-hint-given = Joue la pièce en { $square }.
puzzle-solution = Solution
puzzle-next = Suivant
puzzle-game = Voir dans la partie
puzzle-game-against = Voir dans la partie contre { $name }
puzzle-number = Problème { $number } sur { $total }
puzzle-solved =
    { $count } { $count ->
        [one] résolu
       *[other] résolus
    }
puzzle-all-solved = tous résolus\xA0!
puzzle-outcome =
    Problème { $number }\xA0: { $outcome ->
        [solved] résolu
        [helped] résolu avec de l’aide
        [shown] solution vue
        [tried] commencé
       *[new] nouveau
    }

## Rapports

report-credit = Bilan de { $engine }. L’échiquier est chessground, avec les pièces de Colin M. L. Burnett, sous GPL.
report-all-games = Toutes les parties
report-games = Parties examinées
report-habits-of = Habitudes et problèmes de { $name }
report-game = Partie
report-game-count = Parties
report-players = Blancs et Noirs
report-result = Résultat
report-accuracy = Précision
report-faults =
    { $fault ->
        [inaccuracy] Imprécisions
        [mistake] Erreurs
       *[blunder] Gaffes
    }
report-course = Déroulement
report-opening = Ouverture
report-record =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = précision moyenne { $accuracy }
report-costliest = Ce sont les plus coûteux sur { $total }.
report-error-means = On compte ici les erreurs et les gaffes.
report-by-cause = Par cause
report-by-phase = Par phase
report-by-clock = Par temps restant
report-by-opening = Par ouverture
report-allowed = Permis
report-missed = Manqués
report-moves = Coups
report-errors = Erreurs
report-rate = En 100 coups
report-tactic =
    { $tactic ->
        [hanging_piece] Pièce en prise
        [hanging_pawn] Pion en prise
        [bad_trade] Mauvais échange
        [fork] Fourchette
        [pin] Clouage
        [skewer] Enfilade
        [discovered_attack] Attaque à la découverte
        [double_check] Échec double
        [trapped_piece] Pièce enfermée
        [removed_defender] Élimination du défenseur
        [back_rank_mate] Mat du couloir
        [mate] Mat
        [promotion] Promotion
        [stalemate] Pat
       *[material] Autre gain de matériel
    }
report-flaw =
    { $flaw ->
        [threat] Menace négligée
        [king_safety] Sécurité du roi
        [passed_pawn] Pion passé
        [weak_pawn] Pion faible
        [passive_piece] Pièce passive
        [active_piece] Case forte
       *[exchange] Échange à éviter
    }
report-unexplained = Aucune cause trouvée
report-time-left =
    { $range ->
        [0] Moins de 10 secondes
        [1] 10 à 30 secondes
        [2] 30 à 60 secondes
        [3] 1 à 3 minutes
        [4] 3 à 10 minutes
       *[5] 10 minutes ou plus
    }
report-opening-as = { $opening }, avec { WORD($side, form: "the") }
report-no-opening = Ouverture sans nom
`,"../../../locale/messages/fr/rules.ftl":`### The rules of the variants.

rules-play = Jouer\xA0: { WORD($variant) }
rules-link = Règles
rules-chess960-summary = La première rangée est mélangée.
rules-chess960-1 = Les pièces derrière les pions partent dans l’un des 960 ordres possibles, le même pour les deux camps.
rules-chess960-2 = Pour roquer, pose le roi sur sa tour. Ils arrivent sur les mêmes cases qu’aux échecs.
rules-chess960-3 = Tout le reste est comme aux échecs.
rules-antichess-summary = Perds toutes tes pièces pour gagner.
rules-antichess-1 = Tu gagnes quand tu n’as plus de pièce, ou plus de coup.
rules-antichess-2 = Si tu peux prendre, tu dois le faire. Entre plusieurs prises, tu choisis.
rules-antichess-3 = Le roi est une pièce ordinaire\xA0: il n’y a ni échec ni roque, et un pion peut devenir roi.
rules-antichess-4 = Trois fois la même position, ou cinquante coups sans prise ni coup de pion, font partie nulle. De même s’il ne reste que des fous qui ne peuvent jamais se rencontrer.
rules-chaturanga-summary = L’ancêtre des échecs, avec des éléphants.
rules-chaturanga-1 = On gagne en matant, ou en laissant l’adversaire sans coup. Un roi resté seul continue de jouer.
rules-chaturanga-2 = Le roi, les tours et les cavaliers se déplacent comme aux échecs. Il n’y a pas de roque.
rules-chaturanga-3 = Trois fois la même position, ou soixante-dix coups sans prise ni coup de pion, font partie nulle.
rules-chaturanga-queen = Le ferz, noté Q, se déplace d’une case en diagonale.
rules-chaturanga-bishop = L’éléphant, noté B, saute exactement deux cases en diagonale, par-dessus n’importe quelle pièce.
rules-chaturanga-pawn = Un pion n’avance jamais de deux cases, et devient un ferz sur la dernière rangée.
rules-raumschach-summary = Les échecs en trois dimensions.
rules-raumschach-1 = Les cinq plateaux sont les niveaux d’un cube, de A en bas à E en haut. Une case se nomme par son niveau, sa colonne et sa rangée, comme Cc3, et un coup par ses deux cases.
rules-raumschach-2 = Le mat gagne. Il n’y a ni roque, ni double pas, ni prise en passant.
rules-raumschach-3 = Le pat, deux rois seuls, trois fois la même position et cinquante coups sans prise ni coup de pion font partie nulle.
rules-raumschach-rook = Une tour change soit de niveau, soit de colonne, soit de rangée\xA0: elle passe par les faces de sa case.
rules-raumschach-bishop = Un fou en change deux à la fois, d’autant\xA0: il passe par les arêtes.
rules-raumschach-unicorn = Une licorne change les trois à la fois, d’autant\xA0: elle passe par les sommets.
rules-raumschach-queen = La dame se déplace comme chacune de ces trois pièces, et le roi d’un pas dans les mêmes directions.
rules-raumschach-knight = Un cavalier saute de deux cases selon un axe et d’une selon un autre.
rules-raumschach-pawn = Un pion avance d’une rangée, ou d’un niveau vers l’adversaire. Depuis Cc3, un pion blanc prend en Cb4, Cd4, Db3, Dd3 et Dc4. Il est promu sur la rangée de départ du roi adverse, en toute pièce sauf un roi.
`,"../../../locale/messages/fr/shell.ftl":`### What surrounds every page, and the board.

shell-play = Jouer
shell-learn = Apprendre
shell-analysis = Analyse
shell-games = Parties
shell-new-game = Nouvelle partie
shell-you = Toi
shell-settings = Réglages
shell-language = Langue
shell-language-auto = Celle du navigateur
shell-model-written = Les traductions ont été écrites par un modèle de langage et peuvent contenir des erreurs.
shell-theme = Thème
shell-theme-auto = Celui du système
shell-theme-light = Clair
shell-theme-dark = Sombre
shell-sound = Son
shell-close = Fermer
shell-cancel = Annuler
shell-undo = Annuler
shell-back = Retour
shell-retry = Réessayer
shell-loading = Chargement…
shell-error = Ça n’a pas marché
shell-no-such-page = Cette page n’existe pas.
shell-not-sent = Ferz n’a pas pu lire cela.
shell-unexpected = La page a un défaut. Recharge-la\xA0: ton travail est enregistré.
shell-connection-lost = Reconnexion… «\xA0ferz serve\xA0» tourne-t-il encore\xA0?
shell-connection-locked = Ouvre l’adresse complète affichée par «\xA0ferz serve\xA0».

## The board

board-label = Échiquier. Les flèches changent de case\xA0; Entrée prend et pose une pièce.
board-cube-label = Cinq niveaux. Les flèches changent de case\xA0; Page précédente et Page suivante, de niveau.
board-cube-legend = A est le bas du cube, et E le haut. Pointe une case pour voir celles du dessus et du dessous.
board-level = Niveau { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Promouvoir en { WORD($piece) }
board-picked-up = Pièce prise en { $square }
board-flip = Retourner l’échiquier
board-first = Début de la partie
board-previous = Coup précédent
board-next = Coup suivant
board-last = Dernier coup
board-moves = Coups
board-type-move = Saisis un coup
`,"../../../locale/messages/fr/words.ftl":`### Pièces, camps et variantes, pour WORD(). On tutoie le lecteur.

word-pawn = pion
    .the = le pion
    .a = un pion
    .your = ton pion
    .of = du pion
    .to = au pion
    .plural = pions
    .gender = masculine
word-knight = cavalier
    .the = le cavalier
    .a = un cavalier
    .your = ton cavalier
    .of = du cavalier
    .to = au cavalier
    .plural = cavaliers
    .gender = masculine
word-bishop = fou
    .the = le fou
    .a = un fou
    .your = ton fou
    .of = du fou
    .to = au fou
    .plural = fous
    .gender = masculine
word-rook = tour
    .the = la tour
    .a = une tour
    .your = ta tour
    .of = de la tour
    .to = à la tour
    .plural = tours
    .gender = feminine
word-queen = dame
    .the = la dame
    .a = une dame
    .your = ta dame
    .of = de la dame
    .to = à la dame
    .plural = dames
    .gender = feminine
word-king = roi
    .the = le roi
    .a = un roi
    .your = ton roi
    .of = du roi
    .to = au roi
    .plural = rois
    .gender = masculine
word-unicorn = licorne
    .the = la licorne
    .a = une licorne
    .your = ta licorne
    .of = de la licorne
    .to = à la licorne
    .plural = licornes
    .gender = feminine
word-elephant = éléphant
    .the = l’éléphant
    .a = un éléphant
    .your = ton éléphant
    .of = de l’éléphant
    .to = à l’éléphant
    .plural = éléphants
    .gender = masculine
word-ferz = fers
    .the = le fers
    .a = un fers
    .your = ton fers
    .of = du fers
    .to = au fers
    .plural = fers
    .gender = masculine
word-white = Blancs
    .the = les Blancs
    .of = des Blancs
    .to = aux Blancs
    .masculine = blanc
    .feminine = blanche
word-black = Noirs
    .the = les Noirs
    .of = des Noirs
    .to = aux Noirs
    .masculine = noir
    .feminine = noire

word-chess = Échecs
word-chess960 = Chess960
word-antichess = Qui perd gagne
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } en { $square }
`,"../../../locale/messages/ru/analysis.ftl":`analysis-untitled = Доска без названия
analysis-empty = Двигай фигуры или вставь FEN либо PGN.
analysis-boards = Доски
analysis-new = Новая
analysis-new-board = Новая доска
analysis-open = Открыть
analysis-save = Сохранить
analysis-edit = Редактор
analysis-play = Играть отсюда
analysis-done = Готово
analysis-redo = Повторить
analysis-notes = Заметки
analysis-comment = Комментировать
analysis-comment-on = Комментарий к { $move }
analysis-comment-before = Комментарий перед { $move }
analysis-comment-start = Комментарий к начальной позиции
analysis-promote = Повысить вариант
analysis-main-line = Главным
analysis-make-main-line = Сделать главным вариантом
analysis-delete = Удалить
analysis-delete-from-here = Удалить с этого хода
analysis-deleted =
    { $count ->
        [one] Удалён { $count } ход.
        [few] Удалено { $count } хода.
       *[many] Удалено { $count } ходов.
    }
analysis-previous-kept = Прежний анализ остался в разделе «Доски».
analysis-changed = Эту доску изменили в другом месте, и теперь она обновлена. Посмотри и попробуй ещё раз.
analysis-played = Эта партия останется такой, какой была сыграна. Её ходы можно изменить в копии.
analysis-twin = Точно такая же партия уже сохранена.
analysis-too-large = Столько в партию не поместится, поэтому ничего не изменилось.
analysis-full = На доске помещается не больше { $most } ходов вместе с вариантами.
analysis-unkept = Эта доска сохранится только до остановки Ferz, поэтому скачай всё нужное. { $why }
analysis-no-board = Такой доски нет. Если её удалили, поищи в разделе «Доски».
analysis-no-boards = Здесь хранятся все доски, с которыми ты работаешь.
analysis-find-board = Найти доску
analysis-board-open = Открыта
analysis-board-stored = В твоих партиях
analysis-board-deleted = Доска удалена.
analysis-open-title = Открыть позицию или партию
analysis-paste = Вставь FEN или PGN
analysis-choose-file = Выбрать файл…
analysis-which-game = Какую партию открыть?
analysis-first-games = Показаны первые { $shown } из { $total }. Чтобы увидеть все, импортируй файл в разделе «Партии».
analysis-save-title = Сохранить или поделиться
analysis-kept-as-board = Каждое изменение сохраняется в разделе «Доски». Если добавить анализ к партиям, он появится в поиске и в базе дебютов.
analysis-kept-as-game = Это одна из твоих партий. Каждое изменение сохраняется в ней.
analysis-store = Добавить к моим партиям
analysis-make-copy = Создать копию
analysis-copy-fen = Копировать FEN
analysis-copy-pgn = Копировать PGN
analysis-download = Скачать
analysis-details = Название и сведения

## Tags

tag-event = Название или турнир
tag-white = Белые
tag-black = Чёрные
tag-whiteelo = Рейтинг белых
tag-blackelo = Рейтинг чёрных
tag-date = Дата
tag-site = Место
tag-round = Тур
tag-result = Результат
tag-no-result = Нет
tag-too-long = В названии может быть не больше { $most } знаков.
tag-bad-date = Пиши дату, начиная с года, например 2024.12.31. Можно указать только год.
tag-bad-rating = Рейтинг — это целое число, например 1500.
tag-result-forced = Партия закончилась на доске, и это определяет её результат.

## The engine and the explorer

engine-switch = Движок
engine-threat = Угроза
engine-lines = Варианты
engine-line-count =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }
engine-every-move = Все ходы
engine-thinking = Думает…
engine-over = Партия окончена.
engine-depth = Глубина { $depth }
engine-speed = { $millions } млн позиций/с
engine-remembered = из памяти
engine-deeper = Глубже
engine-threat-is-check = При шахе угроза — сам шах.
engine-not-kept = эти варианты не удаётся сохранить
explorer-title = Дебюты
explorer-none = Ни одна из твоих партий не продолжается из этой позиции.
explorer-list = Показать эти партии
explorer-results = Побед белых: { $white }. Ничьих: { $draws }. Побед чёрных: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Хороший ход
glyph-2 = Ошибка
glyph-3 = Блестящий ход
glyph-4 = Грубая ошибка
glyph-5 = Интересный ход
glyph-6 = Сомнительный ход
glyph-7 = Единственный ход
glyph-22 = Цугцванг
glyph-10 = Равная позиция
glyph-13 = Неясная позиция
glyph-14 = У белых немного лучше
glyph-15 = У чёрных немного лучше
glyph-16 = У белых лучше
glyph-17 = У чёрных лучше
glyph-18 = У белых выиграно
glyph-19 = У чёрных выиграно
glyph-146 = Новинка
glyph-32 = Перевес в развитии
glyph-36 = Инициатива
glyph-40 = Атака
glyph-132 = Контригра
glyph-138 = Цейтнот
glyph-44 = С компенсацией
glyph-140 = С идеей
`,"../../../locale/messages/ru/coach.ftl":`### Предупреждения тренера.

coach-loses-by-force = Это форсированно проигрывает, начиная с { $line }.
coach-had-win = У тебя был форсированный выигрыш. Посмотри ещё раз!
coach-had-mate-at-once = Можно было поставить мат. Посмотри ещё раз!
coach-had-mate = У тебя был { reason-mate }.
coach-allows-mate-at-once = Это сразу допускает мат: { $line }.
coach-allows-mate = Это допускает { reason-mate }, начиная с { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker)) } с { $from } может взять { WORD($piece, form: "your-acc") } на { $square }.
coach-had-material = Здесь можно было выиграть материал.
coach-had-better = Был ход намного лучше.
`,"../../../locale/messages/ru/editor.ftl":`editor-title = Редактор позиции
editor-help = Перетащи фигуру на доску или выбери её и нажимай на поля. Чтобы убрать фигуру, утащи её с доски.
editor-hand = Двигать фигуры
editor-remove = Убирать фигуры
editor-analyse = Анализ
editor-find = Найти партии
editor-turn = Очередь хода
editor-en-passant = Взятие на проходе
editor-castling = Рокировка
editor-start = Начальная позиция
editor-empty = Очистить
editor-impossible = В партии такого не бывает. { $why }

## Positions

position-no-king = У { WORD($side, form: "gen") } нет короля.
position-many-kings = У { WORD($side, form: "gen") } больше одного короля.
position-many-pieces = У { WORD($side, form: "gen") } больше 16 фигур и пешек.
position-kings-touch = Короли не могут стоять рядом.
position-pawn-on-edge = Пешка не может стоять на { $square }, на первой или последней горизонтали.
position-opponent-in-check = Король { WORD($side, form: "gen") } под шахом, но ход у другой стороны.
position-castling = Рокировка с ладьёй на { $square } здесь невозможна.
position-en-passant = Ни одна пешка не могла только что пройти через { $square }.
position-invalid = Правила не допускают такой позиции.
position-many-pawns = У { WORD($side, form: "gen") } { $count } пешек, а в начале их только 8.
position-many-promoted = У { WORD($side, form: "gen") } больше лишних фигур, чем могло получиться из недостающих пешек.
position-pawn-files = Чтобы попасть на свои вертикали, пешкам { WORD($side, form: "gen") } нужно больше взятий, чем потеряно фигур у соперника.
position-many-checks = Королю { WORD($side, form: "gen") } объявлен шах от { $count } фигур, а одним ходом можно дать только двойной шах.
position-impossible-check = Никаким ходом нельзя было дать { WORD($side, form: "dat") } такой шах.

## FEN

fen-character = В FEN есть знак «{ $letter }», а это не фигура.
fen-rank-length = На горизонтали { $rank } в FEN не 8 полей.
fen-rank-count = В FEN не 8 горизонталей.
fen-turn = Очередь хода в FEN обозначается w или b.
fen-castling = Рокировки в FEN обозначаются буквами из KQkq, вертикалями или дефисом.
fen-en-passant = Взятие на проходе в FEN обозначается полем или дефисом.
fen-counter = FEN заканчивается двумя числами от 0 до 65535.
fen-extra = В FEN больше шести частей.
`,"../../../locale/messages/ru/errors.ftl":`## The store

error-no-game = Нет партии { $id }.
error-disk-full = Диск заполнен. Всё, что было сохранено раньше, цело. Освободи место и попробуй снова.
error-store-damaged = Файл с твоими партиями повреждён и оставлен как есть. Восстанови копию или спаси то, что читается, командой «ferz games export».
error-store-foreign = На месте файла с твоими партиями лежит файл другой программы; он оставлен как есть. Команда «ferz games list» покажет, какой файл перенести.
error-store-newer = Твои партии сохранила более новая версия Ferz. Обнови Ferz, чтобы открыть их.
error-store-busy = С твоими партиями сейчас работает другая программа. Попробуй чуть позже.
error-store-unreachable = Ferz не может прочитать или записать файл с твоими партиями. Возможно, папка защищена от записи или диск заполнен.
error-game-lost = Партия { $id } находится в повреждённой части файла и не читается.
error-game-changed = Партию { $id } изменили или удалили в другом месте.
error-game-not-played = Партия { $id } импортирована, а не сыграна здесь. Открой её в разделе «Партии».
error-game-not-chess = Партия { $id } сыграна в вариант «{ WORD($variant) }», а здесь доступны только шахматы и шахматы-960.
error-game-unplayable = В партии { $id } позиция или правила, по которым Ferz играть не умеет. Она сохранена, и её можно экспортировать.

## The server

error-no-page = Такой страницы нет.
error-not-understood = Ferz не понял запрос. Проверь адрес или обнови страницу.
error-unexpected = Что-то пошло не так. Подробности — в окне, где запущен Ferz.
error-too-large = Это больше { $megabytes } МБ. Для больших файлов есть команда «ferz games import».
error-too-large-unpacked = В распакованном виде это больше { $megabytes } МБ. Для больших файлов есть команда «ferz games import».
error-too-much = Это больше, чем Ferz принимает за один раз.
error-too-many-tabs = Ferz уже думает в слишком многих вкладках. Закрой одну и попробуй снова.
error-crashed = В расчёте произошёл сбой; пожалуйста, сообщи нам эту позицию. Твои партии сохранены.

## Who may come in

error-other-host = Ferz отвечает только по адресам http://127.0.0.1:{ $port } и http://localhost:{ $port }.
error-other-site = Ferz отвечает только своей странице.
error-private = Этот Ferz закрыт для посторонних. Открой полный адрес, который вывела команда «ferz serve».
error-locked-title = Этот Ferz закрыт для посторонних
error-locked-yours = Если он запущен тобой, открой полный адрес, который вывела команда { $command }, вместе с { $secret }. Браузер запомнит его в cookie, и закладки будут работать.
error-locked-theirs = Если его запустил кто-то другой, выполни { $command }, чтобы получить свой.
`,"../../../locale/messages/ru/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Ничья из-за пата: ходов нет, и шаха нет
    [insufficient_material] Ничья: ни у кого не хватает фигур для победы
    [dead_position] Ничья: никто уже не может поставить мат
    [resignation] Ничья: одна сторона сдалась, но другая не могла выиграть
    [fifty_moves] Ничья: пятьдесят ходов без взятий и ходов пешкой
    [seventy_five_moves] Ничья: семьдесят пять ходов без взятий и ходов пешкой
    [threefold_repetition] Ничья: позиция повторилась три раза
    [fivefold_repetition] Ничья: позиция повторилась пять раз
    [seventy_moves] Ничья: семьдесят ходов без взятий и ходов пешкой
    [agreement] Ничья по соглашению
    [time] Ничья: время вышло, но другая сторона не могла выиграть
    [adjudication] Ничья по решению судьи
   *[other] Ничья
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] выиграли: мат
    [stalemate] выиграли: пат
    [all_pieces_lost] выиграли, отдав все фигуры
    [resignation] выиграли: { WORD($loser, form: "the") } сдались
    [time] выиграли: у { WORD($loser, form: "gen") } вышло время
    [forfeit] выиграли: { WORD($loser, form: "the") } нарушили правила
    [abandoned] выиграли: { WORD($loser, form: "the") } покинули партию
    [adjudication] выиграли по решению судьи
   *[other] выиграли
}

## Why a command did nothing

refusal-game-over = Партия окончена.
refusal-not-your-turn = Сейчас не твой ход.
refusal-coach-is-waiting = Сначала ответь тренеру: верни ход или оставь его.
refusal-no-warning = Тренер ни о чём не предупреждал.
refusal-nothing-to-undo = Нет хода, который можно вернуть.
refusal-nothing-to-redo = Нет хода, который можно повторить.
refusal-not-thinking = Ferz не думает: сейчас твой ход.
refusal-no-offer = Ничью никто не предлагал.
refusal-no-claim = Потребовать ничью можно, если позиция повторилась три раза или сделано пятьдесят ходов без взятий и ходов пешкой.
refusal-which-side = Кто из вас это делает?
refusal-not-your-side = За эту сторону играет Ferz.
refusal-overtaken = Позиция уже изменилась. Посмотри ещё раз.

## News

play-declined = Ferz отклоняет ничью и хочет играть дальше.
play-changed-elsewhere = Эту партию изменили в другом месте, поэтому здесь она продолжается под номером { $id }.
play-branched = Партия { $id } сохранена вместе с результатом. Это новая партия.
play-crash-move = Ferz сделал ход не подумав: { $cause }.
play-crash-coach = Тренер не смог проверить этот ход: { $cause }.
play-crash-offer = Ferz не смог оценить предложение и играет дальше: { $cause }.
play-crash-hint = Подсказки нет: { $cause }.
play-crash-evaluation = Оценки нет: { $cause }.
`,"../../../locale/messages/ru/games.ftl":`games-import = Импорт PGN…
games-export = Экспорт PGN
games-importing = Идёт импорт…
games-imported =
    { $count ->
        [one] Импортирована { $count } партия.
        [few] Импортировано { $count } партии.
       *[many] Импортировано { $count } партий.
    }
games-known =
    { $count ->
        [one] { $count } партия уже была.
        [few] { $count } партии уже были.
       *[many] { $count } партий уже было.
    }
games-bad =
    { $count ->
        [one] { $count } партия пропущена.
        [few] { $count } партии пропущены.
       *[many] { $count } партий пропущено.
    }
games-by-player = Игрок
games-by-opening = Дебют
games-by-fen = Позиция (FEN)
games-set-up = Расставить позицию
games-order = Порядок
games-order-date = Сначала новые
games-order-added = Недавно добавленные
games-none = Здесь хранятся все твои партии. Сюда можно и перетащить файл PGN.
games-no-match = Подходящих партий нет.
games-similar = Может быть:
games-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
games-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
games-range = { $first }–{ $last } из { $total }
games-newer = Новее
games-older = Старее
games-untitled = Партия без названия
games-resume = Продолжить
games-review = Разбор
games-delete = Удалить: { $title }
games-deleted = Удалена партия: { $title }.
games-only-chess = Доска анализа и разбор работают только для шахмат и шахмат-960.
trash-title = Недавно удалённое ({ $count })
trash-kept = Удалённое хранится здесь 30 дней.
trash-restore = Вернуть
trash-empty = Удалить навсегда
trash-empty-question = Удалить всё это навсегда? Отменить это будет нельзя.

## What was wrong with a file

read-in-game = Партия { $game }, строка { $line }. { $problem }
read-at-line = Строка { $line }. { $problem }
read-nothing = Здесь нет ни FEN, ни PGN.
read-no-games = Здесь нет партий.
read-broken-file = Файл повреждён или это не текст, и читать его дальше нельзя.
read-encoding = Файл не в кодировке UTF-8, поэтому имена могут выглядеть неверно. Тогда сохрани его в UTF-8 и попробуй ещё раз.
read-no-start = У партии нет начальной позиции.
read-unreadable = Не удаётся прочитать «{ $text }».
read-large-game = Партия слишком большая.
read-variant = Это партия в вариант «{ $name }», доска анализа его не показывает. Её можно импортировать в разделе «Партии».
read-skipped =
    { $count ->
        [one] Пропущена { $count } строка текста вне партий.
        [few] Пропущено { $count } строки текста вне партий.
       *[many] Пропущено { $count } строк текста вне партий.
    }
read-repeated-tag = Тег { $name } указан дважды. Первый сохранён как комментарий.
read-mended = Позиция исправлена. { $why }
read-move-number = У хода { $expected } стоит номер { $found }, так что ходы могли потеряться.
read-no-result = После ходов нет результата, так что партия может быть неполной.
read-two-results = Указаны два результата: { $tag } и { $moves }. Сохранён первый.
read-damaged = «{ $text }» нельзя сыграть или прочитать, поэтому это сохранено как комментарий.
read-language = Буквы фигур прочитаны не как английские.
read-impossible-result = Результат { $result } не соответствует последней позиции.
read-unchecked = Ferz не может воспроизвести эту партию и хранит её так, как она записана.
`,"../../../locale/messages/ru/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } на { $square }
       *[theirs] { WORD($other) } на { $square }
    }
illegal-empty-square = На { $square } нет фигуры.
illegal-not-yours = { CAPITAL(WORD($piece)) } на { $square } принадлежит { WORD($owner, form: "dat") }, а сейчас ход { WORD($mover, form: "gen") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } уже стоит на { $square }.
illegal-own-piece = Свои фигуры брать нельзя: на { $square } стоит { WORD($other, form: "your") }.
illegal-jump = { CAPITAL(WORD($piece)) } не умеет прыгать: на пути стоит { illegal-blocker }.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } на { $square } не умеет прыгать, а путь занят.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Конь ходит буквой «Г»: на два поля прямо и на одно в сторону.
        [bishop] Слон ходит только по диагонали.
        [rook] Ладья ходит только по прямой: вперёд, назад или вбок.
        [queen] Ферзь ходит только по прямой или по диагонали.
        [elephant] Слон прыгает ровно на два поля по диагонали.
        [ferz] Советник ходит на одно поле по диагонали.
        [pawn] Пешка ходит на одно поле вперёд, никогда на два, а бьёт по диагонали.
       *[king] Король ходит только на одно поле.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Пешка идёт на один ряд вперёд или на один уровень к сопернику, а бьёт на шаг по диагонали в ту же сторону.
        [knight] Конь прыгает на две клетки по одной оси и на одну по другой.
        [bishop] Слон одинаково меняет две координаты из трёх: уровень, вертикаль, горизонталь.
        [rook] Ладья меняет что-то одно: уровень, вертикаль или горизонталь.
        [queen] Ферзь ходит как ладья, слон или единорог.
        [unicorn] Единорог сразу и одинаково меняет уровень, вертикаль и горизонталь.
       *[king] Король делает один шаг в любую сторону.
    }
illegal-pawn-backwards = Пешка никогда не ходит назад.
illegal-pawn-sideways = Пешка никогда не ходит вбок.
illegal-pawn-double-step = На два поля пешка может пойти только с начальной позиции.
illegal-pawn-too-far = Это слишком далеко. Пешка ходит на одно поле вперёд, а с начальной позиции — и на два.
illegal-pawn-blocked =
    Твоей пешке мешает { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Пешка бьёт только по диагонали.
    }
illegal-en-passant = Взять на проходе можно только сразу после того, как эта пешка пошла на два поля.
illegal-pawn-no-capture = По диагонали пешка только бьёт, а на { $square } никого нет.
illegal-pawn-astray = Пешка ходит прямо вперёд, а бьёт на одно поле вперёд по диагонали.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] ферзя, ладью, слона, коня или короля
        [raumschach] ферзя, ладью, слона, коня или единорога
        [chaturanga] советника
       *[chess] ферзя, ладью, слона или коня
    }
illegal-promotion-needed = Укажи, в кого превратить пешку: в { illegal-promotions }, например { $example }.
illegal-promotion-choice = Пешку можно превратить только в { illegal-promotions }.
illegal-promotion-early = Превращается только пешка, дошедшая до последней горизонтали.

## The king

illegal-kings-touch = Два короля не могут стоять рядом.
illegal-protected = Твой король попадёт под шах: { WORD($enemy) } на { $from } защищает { WORD($other, form: "acc") } на { $square }.
illegal-into-check = Твой король попадёт под шах { WORD($enemy, form: "gen") } на { $from }.
illegal-double-check = Твой король останется под шахом: от двойного шаха можно только уйти королём.
illegal-still-in-check = Твой король останется под шахом { WORD($enemy, form: "gen") } на { $from }.
illegal-pinned = Твой король окажется под шахом: { WORD($enemy) } на { $from } связывает { WORD($piece, form: "your-acc") }.
illegal-in-check = Твой король окажется под шахом.

## Castling

illegal-castling-rook-moved = В эту сторону рокировать нельзя: ладья уже ходила или её нет.
illegal-castling-no-right = Рокировать нельзя: твой король уже ходил, или обе ладьи ходили либо взяты.
illegal-castling-blocked = Рокировать пока нельзя: мешает { illegal-blocker }.
illegal-castling-in-check = Нельзя рокировать, пока твой король под шахом.
illegal-castling-into-check = Нельзя рокировать под шах: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-through-check = Нельзя рокировать через битое поле: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-in-variant = В варианте «{ WORD($variant) }» нет рокировки.
illegal-must-capture = Брать обязательно: { WORD($piece, form: "your") } на { $square } может сыграть { $example }.

## Typed moves

illegal-unreadable = Это не ход. Напиши, например, { $example }, Nf3 или g1f3.
illegal-unreadable-in-space = Это не ход. Назови обе клетки, например Bc2 Cc2.
illegal-ambiguous = На { $square } могут пойти разные { WORD($piece, form: "plural") }: напиши { $others } или { $last }.
illegal-none-reaches = Твои { WORD($piece, form: "plural") } не достают до { $square }. { $rule }
illegal-none-on-file = У тебя нет { WORD($piece, form: "gen") } на вертикали { $file }.
illegal-none-there = Там у тебя нет { WORD($piece, form: "gen") }.
illegal-none = У тебя нет { WORD($piece, form: "gen") }.
illegal-none-for-square = У тебя нет { WORD($piece, form: "gen") } для хода на { $square }.
`,"../../../locale/messages/ru/learn.ftl":`## The page

learn-title = Уроки
learn-heading = Учись шахматам, играя
learn-stars =
    { $solved } { $solved ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    } из { $total }
learn-begin = Начать: { $lesson }
learn-continue = Продолжить: { $lesson }
learn-other-games = Другие игры
learn-all-lessons = Все уроки
learn-tasks = Задания
learn-task = Задание { $number }
learn-task-solved = Задание { $number }, решено
learn-stars-at = Звёзды: { $squares }.
learn-hint = Подсказка
learn-again = Ещё раз
learn-take-back = Вернуть ход
learn-next = Дальше
learn-next-lesson = Дальше: { $lesson }
learn-first-game = Сыграй свою первую партию
learn-no-lesson = Такого урока нет.
learn-unsaved = Твои звёзды не удаётся сохранить. { $why }

## Hints and refusals

learn-hint-move = Сходи { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-hint-promotion = Сходи пешкой с { $from } на { $to } и преврати её в { WORD($piece, form: "acc") }.
learn-other-piece = В этом уроке ходи { WORD($piece, form: "ins") }.
learn-over = Эта попытка окончена.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Чёрные сходили { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-well-done = Отлично!
learn-enough = Ходов уже слишком много. Начни сначала.
learn-pawn-past = Пешка не ходит назад, поэтому взять все уже не получится.
learn-no-capture = Этот ход ничего не берёт.
learn-check = Шах!
learn-no-check = Этот ход не нападает на короля.
learn-escaped = Шаха больше нет. Отлично!
learn-mated = Так ходить можно, но тогда чёрные ставят мат.
learn-checkmate = Мат! Отлично.
learn-way-out = Это шах, но у чёрных есть защита.
learn-mate-needs-check = Это не шах, а значит, и не мат.
learn-stalemated = Пат: шаха чёрным нет, а ходить нечем, так что это лишь ничья.
learn-castled = Рокировка сделана. Отлично!
learn-not-castled = Это не рокировка. Передвинь короля на два поля в сторону ладьи.
learn-promoted = Пешка превратилась. Отлично!
learn-promoted-weakly = Пешка превратилась! Но король с одним { WORD($piece, form: "ins") } мат не поставит. В партии здесь выбирай ферзя.
learn-not-promoted = Превращения не было. Поставь пешку на последнюю горизонталь.
learn-en-passant = Это и есть взятие на проходе!
learn-not-en-passant = Это не взятие на проходе. Сходи пешкой по диагонали на поле, через которое прошла чёрная пешка.
learn-stalemate = Пат: ничья.
learn-can-move = У чёрных ещё есть ход.
learn-drawn = Ничья. Отлично!
learn-not-drawn = Партия ещё не окончена: у чёрных осталась пешка.
learn-repeated = Позиция повторилась три раза: ничья. Партия спасена!
learn-free-move = Это не шах: чёрные получают свободный ход и выигрывают. Объявляй шах каждым ходом.
learn-piece-taken = Чёрные берут { WORD($piece, form: "your-acc") }. Держи фигуры под защитой или подальше от ударов.
learn-piece-doomed = Теперь не получится поставить мат и сохранить все фигуры.
learn-in-circles = Позиция повторилась три раза, и чёрные требуют ничью.
learn-too-slow = Слишком медленно: теперь чёрные продержатся до конца пятидесяти ходов, а это ничья.
learn-no-hint = Эту попытку уже не спасти. Верни ход или начни сначала.
`,"../../../locale/messages/ru/lessons.ftl":`## Sections

lesson-section-pieces = Как ходят фигуры
lesson-section-king = Шах и мат
lesson-section-rules = Особые правила
lesson-section-mates = Твои первые маты

## How the pieces move

lesson-rook = Ладья
lesson-rook-summary = Ходит по прямой
lesson-rook-1 = Ладья ходит по прямой на любое расстояние. Нажми на ладью, а потом на звезду.
lesson-rook-2 = Она ходит вверх, вниз, влево и вправо. Собери все звёзды.
lesson-rook-3 = Она не перепрыгивает через фигуры. Чтобы взять фигуру соперника, она встаёт на её место. Возьми обе чёрные фигуры.
lesson-bishop = Слон
lesson-bishop-summary = Ходит по диагонали
lesson-bishop-1 = Слон ходит по диагонали на любое расстояние. Дойди до звезды.
lesson-bishop-2 = Слон всегда остаётся на полях одного цвета, поэтому для этих звёзд нужны оба слона.
lesson-bishop-3 = Как и ладья, он не умеет прыгать. Возьми обе чёрные фигуры.
lesson-queen = Ферзь
lesson-queen-summary = Ладья и слон в одной фигуре
lesson-queen-1 = Ферзь — самая сильная фигура. Он ходит по прямой и по диагонали. Собери звёзды.
lesson-queen-2 = Возьми все чёрные фигуры.
lesson-king = Король
lesson-king-summary = Шаг за шагом
lesson-king-1 = Король ходит на одно поле в любую сторону. Собери звёзды.
lesson-king-2 = Королю нельзя вставать туда, где его могут взять. Возьми коня, который не защищён.
lesson-knight = Конь
lesson-knight-summary = Прыгает буквой «Г»
lesson-knight-1 = Конь ходит буквой «Г»: на два поля прямо и на одно в сторону. Собери звёзды.
lesson-knight-2 = Только конь перепрыгивает через другие фигуры. Собери звёзды.
lesson-knight-3 = Он бьёт только на том поле, куда встаёт. Возьми все чёрные фигуры.
lesson-pawn = Пешка
lesson-pawn-summary = Только вперёд
lesson-pawn-1 = Пешка ходит на одно поле вперёд. Первым ходом она может пойти на два. Дойди до звезды.
lesson-pawn-2 = Пешка бьёт на одно поле вперёд по диагонали, но не прямо. Возьми все чёрные пешки.

## Check and mate

lesson-check = Шах
lesson-check-summary = Напади на короля и спаси своего
lesson-check-1 = Нападение на короля называется шахом. Объяви шах ладьёй.
lesson-check-2 = Тебе шах, и от него нужно сразу защититься. Есть три способа. Первый: уйди королём.
lesson-check-3 = Второй способ: закройся фигурой. Выбери поле, где её защитит твой король.
lesson-check-4 = Третий способ: возьми фигуру, которая объявила шах.
lesson-checkmate = Мат
lesson-checkmate-summary = Как выиграть партию
lesson-checkmate-1 = Шах, от которого нет защиты, — это мат, он приносит победу. Этого короля заперли свои же пешки. Поставь ему мат.
lesson-checkmate-2 = Король не может взять защищённую фигуру. Поставь мат ферзём.
lesson-checkmate-3 = Твои ферзь и слон нацелены на одно поле. Поставь мат в один ход.
lesson-checkmate-4 = Даже конь может поставить мат, если королю некуда идти.

## Special rules

lesson-castling = Рокировка
lesson-castling-summary = Король и ладья ходят вместе
lesson-castling-1 = Рокировка прячет короля в укрытие. Передвинь его на два поля в сторону ладьи, и она перепрыгнет через него.
lesson-castling-2 = Обе фигуры не должны были ходить раньше, а поля между ними должны быть свободны. Сделай рокировку.
lesson-castling-3 = Король не может рокировать из-под шаха, под шах или через битое поле. Рокируй в ту сторону, куда можно.
lesson-promotion = Превращение
lesson-promotion-summary = Пешка становится ферзём
lesson-promotion-1 = Пешка, дошедшая до края доски, становится ферзём, ладьёй, слоном или конём. Преврати свою.
lesson-promotion-2 = Почти всегда лучше всего ферзь, но не здесь. Преврати пешку в фигуру, которая поставит мат.
lesson-en-passant = Взятие на проходе
lesson-en-passant-summary = Как взять пробежавшую пешку
lesson-en-passant-1 = Чёрная пешка только что пошла на два поля и встала рядом с твоей. Её можно взять так, будто она пошла на одно. Сделай это.
lesson-en-passant-2 = Это можно сделать только ответным ходом. Возьми пешку, которая только что пошла.
lesson-draws = Ничья
lesson-draws-summary = Когда никто не побеждает
lesson-draws-1 = Если шаха нет, а ходить нечем, это пат — ничья. Остерегайся его, когда выигрываешь! Поставь чёрным пат.
lesson-draws-2 = Король с одним конём или слоном не может заматовать одинокого короля, поэтому это ничья. Закончи эту партию вничью одним ходом.
lesson-draws-3 = Если позиция повторилась три раза, можно потребовать ничью. У чёрных лишняя ладья: спасайся, объявляя шах снова и снова.
lesson-draws-4 = Ничью можно потребовать и после пятидесяти ходов каждой стороны без взятий и ходов пешками. А ещё на неё можно согласиться. Сейчас пятидесятый ход: сделай любой.

## Your first mates

lesson-two-rooks = Две ладьи
lesson-two-rooks-summary = Линейный мат
lesson-two-rooks-1 = Одна ладья сторожит горизонталь, а другая объявляет шах на последней. Поставь мат в один ход.
lesson-two-rooks-2 = Объявляй шахи ладьями по очереди и оттесни короля к краю. Если он подойдёт к ладье, уведи её подальше по горизонтали.
lesson-king-and-queen = Король и ферзь
lesson-king-and-queen-summary = Сжимай клетку
lesson-king-and-queen-1 = В одиночку ферзь мат не поставит. Он запер короля: подведи своего и поставь мат. Остерегайся пата.
lesson-king-and-queen-2 = Держи ферзя на расстоянии хода коня от короля и гони его к краю. Там оставь ему два поля, иначе возможен пат. Подведи своего короля и поставь мат.
lesson-king-and-rook = Король и ладья
lesson-king-and-rook-summary = Королю придётся помочь
lesson-king-and-rook-1 = Когда короли стоят друг против друга, шах ладьёй вдоль края доски — это мат.
lesson-king-and-rook-2 = Объявляй шах сбоку, когда короли стоят друг против друга, и чёрным придётся отступить. Если это не так, иди следом королём или сделай выжидательный ход ладьёй.
`,"../../../locale/messages/ru/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Незаконченная партия
setup-resume = Продолжить
setup-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
setup-variant = Вариант
setup-play-as = Цвет
setup-either = Жребий
setup-two-people = Вдвоём
setup-level = Уровень
setup-level-is = Уровень: { $level }
setup-level-random = случайные ходы
setup-level-first = первые партии
setup-level-beginner = новичок
setup-level-casual = любитель
setup-level-club = клубный игрок
setup-level-strong = сильный клубный игрок
setup-level-master = мастер
setup-level-beyond = сильнее большинства мастеров
setup-level-full = в полную силу
setup-clock = Часы: минуты + секунды на ход
setup-no-clock = Без часов
setup-own-clock = Другой контроль
setup-coach = Тренер: предупреждать о зевках
setup-evaluation = Показывать, у кого перевес
setup-more = Ещё настройки
setup-start = Начать с FEN или PGN
setup-name = Твоё имя
setup-white-name = Кто играет белыми
setup-black-name = Кто играет чёрными
setup-odds = Фора
setup-odds-none = Без форы
setup-odds-pawn = Белые без пешки
setup-odds-pawn-and-move = Чёрные без пешки
setup-odds-knight = Белые без коня
setup-odds-rook = Белые без ладьи
setup-odds-queen = Белые без ферзя
setup-draws = Ferz и ничьи
setup-draws-best = Делает лучший ход
setup-draws-avoid = Избегает ничьей
setup-draws-seek = Играет на ничью
setup-paced = Ferz думает не спеша, как человек
setup-ponder = В полную силу Ferz думает и в моё время
setup-play = Играть
setup-new-to-chess = Только начинаешь?
setup-learn-first = Сначала узнай, как ходят фигуры.
setup-bad-clock = Запиши контроль так: 15+10 — это 15 минут и 10 секунд на ход, 40/90 — 40 ходов за 90 минут, 30s — 30 секунд.
setup-already-over = Играть уже нечего. { $ending }.
setup-null-move = В этой партии есть пропуск хода, поэтому продолжить её нельзя.
setup-other-variant = Начальная позиция — из другого варианта: { WORD($start) }, а не { WORD($chosen) }.
setup-odds-with-start = У форы своя начальная позиция. Выбери что-то одно: фору или свою позицию.
setup-fen-cube = В FEN для раумшаха пять уровней по пять рядов из пяти полей, а между уровнями — вертикальная черта.
setup-fen-kings = У { WORD($colour, form: "gen") } должен быть ровно один король.
setup-fen-check = { WORD($colour) } под шахом, но ход не их.
setup-fen-no-pieces = У { WORD($colour, form: "gen") } нет фигур, но ход не их.
setup-fen-pawn = Пешка не может стоять на { $square }.

## A game

play-clock = Часы { WORD($colour, form: "gen") }
play-captures = Выиграно: { $pieces }
play-depth = глубина { $depth }
play-your-move = Твой ход.
play-to-move = Ход { WORD($colour, form: "gen") }.
play-check = Шах! { $turn }
play-thinking = Ferz думает…
play-coach-looks = Тренер смотрит…
play-hint-is = Подсказка: { $san }
play-earlier = Это один из прошлых ходов.
play-back-to-game = Вернуться к партии
play-disconnected = Партия ждёт, пока Ferz вернётся.
play-unsaved = Эта партия не сохраняется. { $cause }
play-reopened = Законченная партия сохранена. Если сделать ход, начнётся новая.
play-are-you-sure = Точно?
play-take-it-back = Вернуть ход
play-keep-move = Оставить ход
play-ferz-offers = Ferz предлагает ничью.
play-offers = { WORD($colour) } предлагают ничью.
play-accept = Согласиться
play-decline = Отказаться
play-may-claim = Можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-may-claim-with = Ходом { $san } можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-claim = Потребовать ничью
play-you-win = Победа!
play-ferz-wins = Выиграл Ferz.
play-review = Разбор
play-analyse = Анализ
play-again = Ещё раз
play-take-back = Вернуть
play-redo = Повтор
play-hint = Совет
play-move-now = Ходи!
play-draw = Ничья
play-resign = Сдаться
play-resign-question = Сдать эту партию?
play-who-resigns = Кто сдаётся?
play-who-offers = Кто предлагает ничью?
play-coach = Тренер
play-evaluation = Оценка
`,"../../../locale/messages/ru/reasons.ftl":`### Почему ход хорош или плох.

## Части предложений

reason-piece =
    { $case ->
       *[subject] { WORD($piece) }
        [object] { WORD($piece, form: "acc") }
    } на { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } и { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, начиная с { $line }.
reason-stance =
    { $stance ->
       *[allows] Допускает
        [misses] Упускает
        [finds] Находит
    } { $what }

## Оценки

reason-level = позиция равная ({ $score })
reason-lead =
    у { WORD($side, form: "gen") } { $degree ->
       *[slight] небольшой перевес
        [clear] явный перевес
        [winning] выигранная позиция
    } ({ $score })
reason-forced-mate = у { WORD($side, form: "gen") } форсированный мат
reason-with = После { $line } { $standing }.
reason-now = Теперь { $standing }.
reason-best = Лучшим ходом был { $line }.

## Мат и ничья

reason-mate =
    мат в { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
reason-back-rank-mate = { reason-mate } по последней горизонтали
reason-draw =
    Допускает ничью { $rule ->
        [stalemate] патом
        [repetition] повторением позиции
        [fifty] по правилу пятидесяти ходов
       *[dead] в позиции, где мат невозможен
    }
reason-stalemate = Пат: { WORD($side, form: "dat") } не объявлен шах, и у них нет ходов.

## Тактика

reason-motif =
    { $tactic ->
        [fork] вилку
        [pin] связку
        [skewer] сквозной удар
        [discovered_attack] вскрытое нападение
        [double_check] двойной шах
        [removed_defender] уничтожение защитника
       *[promotion] превращение пешки
    }
reason-trap =
    { $stance ->
       *[allows] Позволяет поймать фигуру
        [misses] Упускает возможность поймать фигуру
        [finds] Находит способ поймать фигуру
    }
reason-material =
    { $stance ->
       *[allows] Теряет материал
        [misses] Упускает выигрыш материала
        [finds] Находит выигрыш материала
    }
reason-fork = после { $line } { $attacker } нападает на { $targets }
reason-pin = после { $line } { $pinned } под связкой, ведь позади стоит { $behind }
reason-pinned-guard = после { $line } { $pinned } не может бить на { $square }, ведь позади стоит { $behind }
reason-skewer = после { $line } { $attacker } нападает на { $front }, а позади стоит { $behind }
reason-discovery = после { $line } { $attacker } по открывшейся линии нападает на { $target }
reason-double-check = после { $line } { $checkers } шахуют одновременно
reason-trapped = после { $line } { $piece } под боем, и отступать некуда
reason-takes-guard = { $line } забирает фигуру, которая защищает { $guarded }
reason-threatens = после { $line } грозит { $mate }
reason-attacks = { $line } нападает на { $targets }
reason-attacks-shield = { $line } нападает на { $front }, а позади стоит { $behind }
reason-deflects = { $line } отвлекает { $guard } и оставляет { $guarded } без этого защитника
reason-free =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что { $piece } без защиты.
reason-takeable =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что можно выгодно взять { $piece }.
reason-hangs = Подставляет { $piece }: защиты там нет.
reason-undefended = Оставляет { $piece } без защиты.
reason-cheaper = Теперь { $attacker } берёт { $piece }.
reason-outnumbered = Оставляет { $piece } без достаточной защиты.
reason-bad-trade = Невыгодный размен на { $square }.
reason-no-recapture = Не бьёт в ответ: { $line } забирает { $piece }.

## Что выигрывается

reason-one = { WORD($piece, form: "acc") }
reason-several =
    { $piece ->
        [pawn]
            { $count } { $count ->
                [one] пешку
                [few] пешки
               *[many] пешек
            }
       *[other] { $count } { WORD($piece, form: "gen") }
    }
reason-for = { $won } за { $given }
reason-some-material = материал
reason-wins =
    { WORD($side) } { $mood ->
        [would] выиграли бы
       *[does] выигрывают
    } { $won }: { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку: { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку, отдав { $given }: { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] провели бы пешку и выиграли
       *[does] проводят пешку и выигрывают
    } { $won }: { $line }.
reason-counting = Это с учётом только что взятого.
reason-anyway = { WORD($side) } получают это и после { $line }, но в итоге выигрывают меньше.

## Тихие ошибки

reason-threat = Не замечает угрозу { $line }.
reason-better-plan = Упускает более сильный план
reason-king-attack = Допускает атаку на короля
reason-is-besieged =
    после { $line } { $piece } в опасности: на соседние поля нацелены { $count } { $count ->
        [one] фигура
        [few] фигуры
       *[many] фигур
    }, включая ферзя
reason-weak-king = Ослабляет короля
reason-is-bare = после { $line } { $piece } не прикрыт пешкой по вертикали «{ $file }»
reason-checks = Подставляет короля под шахи
reason-no-castling = Теряет право на рокировку
reason-passed-pawn = Допускает проходную пешку
reason-is-passed = после { $line } { $piece } становится проходной
reason-runner = Даёт ход проходной пешке
reason-is-far =
    после { $line } { $piece } в { $count ->
        [one] одном шаге
        [few] { $count } шагах
       *[many] { $count } шагах
    } от превращения
reason-weak-pawn = Ослабляет пешки
reason-is-doubled = после { $line } { $piece } сдвоена
reason-is-isolated = после { $line } { $piece } изолирована
reason-into-pin = Допускает связку
reason-passive = Оставляет фигуру пассивной
reason-is-shut-in = после { $line } { $piece } имеет не больше одного безопасного хода
reason-tempo = Позволяет прогнать фигуру
reason-invasion = Допускает вторжение
reason-has-entered = после { $line } { $piece } стоит в лагере соперника
reason-outpost = Отдаёт сильное поле
reason-is-outpost = после { $line } { $piece } недосягаем для пешек
reason-bishop-pair = Отдаёт пару слонов
reason-has-pair = после { $line } два слона только у { WORD($side, form: "gen") }
reason-pawn-ending = Переходит в пешечный эндшпиль
reason-queen-trade = Допускает размен ферзей

## Похвала

reason-sacrifice = Жертвует { $piece }: после { $line } { $standing }.
reason-mating-sacrifice = Жертвует { $piece }, и принятие жертвы ведёт к мату: { $line }.
reason-only-move = Единственный хороший ход: после следующего по силе, { $line }, { $standing }.
`,"../../../locale/messages/ru/review.ftl":`### Разбор партии, задачи из неё и отчёты без сервера.

review-working = Идёт разбор партии…
review-stopped = Разбор остановлен.
review-nothing = Пока нет партии для разбора.
review-no-moves = В этой партии нет ходов.
review-help = Листай стрелками или выбери ход или точку на графике.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = точность
review-graph = Шансы белых на победу по ходу партии
review-phase =
    { $phase ->
        [opening] Дебют
        [middlegame] Миттельшпиль
       *[endgame] Эндшпиль
    }
review-remarks = Оценка хода
review-count-brilliant =
    { $count } { $count ->
        [one] блестящий ход
        [few] блестящих хода
       *[many] блестящих ходов
    }
review-count-great =
    { $count } { $count ->
        [one] сильный ход
        [few] сильных хода
       *[many] сильных ходов
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] неточность
        [few] неточности
       *[many] неточностей
    }
review-count-mistake =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
review-count-blunder =
    { $count } { $count ->
        [one] зевок
        [few] зевка
       *[many] зевков
    }
review-is-book = { $move } — ход из теории
review-is-forced = { $move } — вынужденный ход
review-is-brilliant = { $move } — блестящий ход
review-is-great = { $move } — сильный ход
review-is-best = { $move } — лучший ход
review-is-good = { $move } — хороший ход
review-is-inaccuracy = { $move } — неточность
review-is-mistake = { $move } — ошибка
review-is-blunder = { $move } — зевок
review-was-best = Лучшим ходом был { $move } ({ $score }).
review-cost =
    { $move } снижает шансы на победу на { $count } { $count ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }.
review-line-why = Почему
review-line-better = Лучше
review-next-fault = К ошибке
review-practise = Задачи за { WORD($side, form: "gen") }
review-analyse = Анализ
review-download = Скачать

## Задачи

puzzle-title = Учись на своих ошибках
puzzle-working = Составляем задачи…
puzzle-none = Из этой партии задач не получилось: ни в одной из ошибок лучший ход не давал явной победы или спасения.
puzzle-back = Назад к разбору
puzzle-goal-win = { WORD($side) } начинают и выигрывают
puzzle-goal-save = { WORD($side) } начинают и спасаются
puzzle-task = В партии было { $move } – найди ход лучше.
puzzle-best = { $move } — лучший ход
puzzle-as-good = { $move } — тоже хороший ход
puzzle-wrong = { $move } не подходит. Попробуй ещё.
puzzle-same = { $move } — это ход из партии. Попробуй ещё.
puzzle-illegal = Такого хода здесь нет, или запись неоднозначна.
puzzle-hint = Подсказка
puzzle-hint-given = Пойди фигурой с { $square }.
puzzle-solution = Решение
puzzle-next = Дальше
puzzle-game = Посмотреть в партии
puzzle-game-against = Посмотреть в партии (соперник: { $name })
puzzle-number = Задача { $number } из { $total }
puzzle-solved = решено: { $count }
puzzle-all-solved = все решены!
puzzle-outcome =
    Задача { $number }: { $outcome ->
        [solved] решена
        [helped] решена с помощью
        [shown] решение показано
        [tried] начата
       *[new] новая
    }

## Отчёты

report-credit = Разбор: { $engine }. Доска — chessground, фигуры — Colin M. L. Burnett, лицензия GPL.
report-all-games = Все партии
report-games = Разобранные партии
report-habits-of = { $name }: привычки и задачи
report-game = Партия
report-game-count = Партии
report-players = Белые и чёрные
report-result = Итог
report-accuracy = Точность
report-faults =
    { $fault ->
        [inaccuracy] Неточности
        [mistake] Ошибки
       *[blunder] Зевки
    }
report-course = Ход игры
report-opening = Дебют
report-record =
    { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = средняя точность { $accuracy }
report-costliest = Это самые дорогие ошибки из { $total }.
report-error-means = Здесь учтены ошибки и зевки.
report-by-cause = По причинам
report-by-phase = По стадиям
report-by-clock = По остатку времени
report-by-opening = По дебютам
report-allowed = Допущено
report-missed = Упущено
report-moves = Ходы
report-errors = Ошибки
report-rate = На 100 ходов
report-tactic =
    { $tactic ->
        [hanging_piece] Фигура под боем
        [hanging_pawn] Пешка под боем
        [bad_trade] Невыгодный размен
        [fork] Вилка
        [pin] Связка
        [skewer] Сквозной удар
        [discovered_attack] Вскрытое нападение
        [double_check] Двойной шах
        [trapped_piece] Ловля фигуры
        [removed_defender] Уничтожение защитника
        [back_rank_mate] Мат по последней горизонтали
        [mate] Мат
        [promotion] Превращение
        [stalemate] Пат
       *[material] Другой выигрыш материала
    }
report-flaw =
    { $flaw ->
        [threat] Незамеченная угроза
        [king_safety] Безопасность короля
        [passed_pawn] Проходная пешка
        [weak_pawn] Слабая пешка
        [passive_piece] Пассивная фигура
        [active_piece] Сильное поле
       *[exchange] Ошибочный размен
    }
report-unexplained = Причина не найдена
report-time-left =
    { $range ->
        [0] Меньше 10 секунд
        [1] От 10 до 30 секунд
        [2] От 30 до 60 секунд
        [3] От 1 до 3 минут
        [4] От 3 до 10 минут
       *[5] 10 минут и больше
    }
report-opening-as = { $opening }, { WORD($side, form: "ins") }
report-no-opening = Дебют без названия
`,"../../../locale/messages/ru/rules.ftl":`### The rules of the variants.

rules-play = Играть: { WORD($variant) }
rules-link = Правила
rules-chess960-summary = Фигуры первой горизонтали перемешаны.
rules-chess960-1 = Фигуры за пешками стоят в одной из 960 расстановок, одинаковой для обеих сторон.
rules-chess960-2 = Чтобы рокировать, поставь короля на его ладью. Они встанут туда же, куда и в обычных шахматах.
rules-chess960-3 = Всё остальное — как в обычных шахматах.
rules-antichess-summary = Чтобы выиграть, отдай все фигуры.
rules-antichess-1 = Ты выигрываешь, когда у тебя не осталось фигур или ходов.
rules-antichess-2 = Если можно бить, бить обязательно. Из нескольких взятий можно выбрать любое.
rules-antichess-3 = Король — обычная фигура: нет ни шаха, ни рокировки, а пешка может стать королём.
rules-antichess-4 = Троекратное повторение позиции или пятьдесят ходов без взятий и ходов пешкой — ничья. Ничья и тогда, когда остались только слоны, которые не могут встретиться.
rules-chaturanga-summary = Предок шахмат, с боевыми слонами.
rules-chaturanga-1 = Выигрывает тот, кто поставил мат или оставил соперника без ходов. Одинокий король играет дальше.
rules-chaturanga-2 = Король, ладьи и кони ходят как в шахматах. Рокировки нет.
rules-chaturanga-3 = Троекратное повторение позиции или семьдесят ходов без взятий и ходов пешкой — ничья.
rules-chaturanga-queen = Советник, в записи Q, ходит на одно поле по диагонали.
rules-chaturanga-bishop = Слон, в записи B, прыгает ровно на два поля по диагонали через любую фигуру.
rules-chaturanga-pawn = Пешка никогда не ходит на два поля, а на последней горизонтали становится советником.
rules-raumschach-summary = Шахматы в трёх измерениях.
rules-raumschach-1 = Пять досок — это уровни куба, от A внизу до E наверху. Поле называют по уровню, вертикали и горизонтали, например Cc3, а ход — по двум его полям.
rules-raumschach-2 = Выигрывает мат. Нет ни рокировки, ни двойного хода пешки, ни взятия на проходе.
rules-raumschach-3 = Пат, два одиноких короля, троекратное повторение позиции и пятьдесят ходов без взятий и ходов пешкой — ничья.
rules-raumschach-rook = Ладья меняет что-то одно: уровень, вертикаль или горизонталь. Она идёт через грани своей клетки.
rules-raumschach-bishop = Слон одинаково меняет две из этих координат: он идёт через рёбра.
rules-raumschach-unicorn = Единорог одинаково меняет все три: он идёт через вершины.
rules-raumschach-queen = Ферзь ходит как любая из этих трёх фигур, а король — на один шаг в тех же направлениях.
rules-raumschach-knight = Конь прыгает на две клетки по одной оси и на одну по другой.
rules-raumschach-pawn = Пешка идёт на одну горизонталь вперёд или на один уровень к сопернику. С Cc3 белая пешка бьёт на Cb4, Cd4, Db3, Dd3 и Dc4. На горизонтали, где начинал король соперника, она превращается в любую фигуру, кроме короля.
`,"../../../locale/messages/ru/shell.ftl":`### What surrounds every page, and the board.

shell-play = Игра
shell-learn = Уроки
shell-analysis = Анализ
shell-games = Партии
shell-new-game = Новая партия
shell-you = Ты
shell-settings = Настройки
shell-language = Язык
shell-language-auto = Как в браузере
shell-model-written = Переводы написаны языковой моделью и могут содержать ошибки.
shell-theme = Тема
shell-theme-auto = Как в системе
shell-theme-light = Светлая
shell-theme-dark = Тёмная
shell-sound = Звук
shell-close = Закрыть
shell-cancel = Отмена
shell-undo = Отменить
shell-back = Назад
shell-retry = Повторить
shell-loading = Загрузка…
shell-error = Не получилось
shell-no-such-page = Такой страницы нет.
shell-not-sent = Ferz не смог это прочитать.
shell-unexpected = На странице произошёл сбой. Обнови её: твоя работа сохранена.
shell-connection-lost = Нет связи… «ferz serve» ещё работает?
shell-connection-locked = Открой полный адрес, который показал «ferz serve».

## The board

board-label = Шахматная доска. Стрелки выбирают поле, Enter берёт и ставит фигуру.
board-cube-label = Пять уровней. Стрелки выбирают поле, Page Up и Page Down меняют уровень.
board-cube-legend = A — низ куба, E — верх. Укажи на поле, чтобы увидеть поля над ним и под ним.
board-level = Уровень { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = Превратить в { WORD($piece, form: "acc") }
board-picked-up = Выбрана фигура на { $square }
board-flip = Перевернуть доску
board-first = Начало партии
board-previous = Предыдущий ход
board-next = Следующий ход
board-last = Последний ход
board-moves = Ходы
board-type-move = Введи ход
`,"../../../locale/messages/ru/words.ftl":`### Фигуры, стороны и варианты, для WORD(). Обращение на «ты».

word-pawn = пешка
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
    .your = твоя пешка
    .your-gen = твоей пешки
    .your-acc = твою пешку
    .plural = пешки
    .gender = feminine
word-knight = конь
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
    .your = твой конь
    .your-gen = твоего коня
    .your-acc = твоего коня
    .plural = кони
    .gender = masculine
word-bishop = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .your = твой слон
    .your-gen = твоего слона
    .your-acc = твоего слона
    .plural = слоны
    .gender = masculine
word-rook = ладья
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
    .your = твоя ладья
    .your-gen = твоей ладьи
    .your-acc = твою ладью
    .plural = ладьи
    .gender = feminine
word-queen = ферзь
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
    .your = твой ферзь
    .your-gen = твоего ферзя
    .your-acc = твоего ферзя
    .plural = ферзи
    .gender = masculine
word-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .your = твой король
    .your-gen = твоего короля
    .your-acc = твоего короля
    .plural = короли
    .gender = masculine
word-unicorn = единорог
    .gen = единорога
    .dat = единорогу
    .acc = единорога
    .ins = единорогом
    .your = твой единорог
    .your-gen = твоего единорога
    .your-acc = твоего единорога
    .plural = единороги
    .gender = masculine
word-elephant = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .your = твой слон
    .your-gen = твоего слона
    .your-acc = твоего слона
    .plural = слоны
    .gender = masculine
word-ferz = советник
    .gen = советника
    .dat = советнику
    .acc = советника
    .ins = советником
    .your = твой советник
    .your-gen = твоего советника
    .your-acc = твоего советника
    .plural = советники
    .gender = masculine
word-white = Белые
    .the = белые
    .gen = белых
    .dat = белым
    .acc = белых
    .ins = белыми
    .masculine = белый
    .feminine = белая
word-black = Чёрные
    .the = чёрные
    .gen = чёрных
    .dat = чёрным
    .acc = чёрных
    .ins = чёрными
    .masculine = чёрный
    .feminine = чёрная

word-chess = Шахматы
word-chess960 = Шахматы-960
word-antichess = Поддавки
word-chaturanga = Чатуранга
word-raumschach = Раумшах

piece-on-square = { CAPITAL(WORD($piece)) } на { $square }
`}),function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=b(x,{children:[t]}),a=[],o=[],oe(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),le(a,n.__k,o),n.__k.props.children=null}(U(function(){let{number:e,name:t,path:n,query:r}=eu.value;return ob(nm),U(_9,{home:`#/play`,links:nS.map(e=>U(`a`,{href:`#/${e}`,"aria-current":rS.get(t)?.[1]===e?`page`:void 0,children:R(`shell-${e}`)},e)),children:[U(eS,{}),U(iS,{name:t,path:n,query:r},e),U(rm,{})]})},{}),document.body);